#include "process/protocol.hpp"

#include <sys/socket.h>

#include <array>
#include <cstring>

namespace tamsaek::process {
namespace {

using Descriptors = std::array<int, 3>;

/// A message with room for the descriptors of Streams.
struct Packet {
  iovec bytes;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Descriptors))> control = {};

  msghdr header() {
    msghdr message{};
    message.msg_iov = &bytes;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    return message;
  }
};

}  // namespace

void send_request(int socket, std::string_view request, const std::optional<Streams>& streams) {
  Packet packet{{const_cast<char*>(request.data()), request.size()}};
  msghdr message = packet.header();
  if (streams) {
    const std::size_t size = (streams->stop < 0 ? 2 : 3) * sizeof(int);
    cmsghdr* rights = CMSG_FIRSTHDR(&message);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(size);
    const Descriptors given{streams->input, streams->output, streams->stop};
    std::memcpy(CMSG_DATA(rights), given.data(), size);
    message.msg_controllen = CMSG_SPACE(size);
  } else {
    message.msg_controllen = 0;
  }
  sendmsg(socket, &message, MSG_NOSIGNAL);
  if (streams && streams->on_sent) streams->on_sent();
}

std::size_t receive_request(int socket, std::span<char> request, std::optional<Streams>& streams) {
  Packet packet{{request.data(), request.size()}};
  msghdr message = packet.header();
  const ssize_t size = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
  if (size <= 0) return 0;
  streams.reset();
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&message)) {
    Descriptors given{-1, -1, -1};
    std::memcpy(given.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    streams = Streams{given[0], given[1], given[2]};
  }
  return size;
}

}  // namespace tamsaek::process
