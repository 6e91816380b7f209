# Run as a script: writes FILES into OUTPUT as raw string literals.
set(entries "")
list(LENGTH FILES count)
foreach(file IN LISTS FILES)
  file(READ ${file} content)
  file(RELATIVE_PATH path ${ROOT} ${file})
  string(APPEND entries "{\"${path}\", R\"embedded(${content})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <array>
#include <span>
#include \"base/files.hpp\"
namespace ${NAMESPACE} {
using namespace std::string_view_literals;
constexpr std::array<EmbeddedFile, ${count}> kAll{{
${entries}}};
extern constexpr std::span<const EmbeddedFile> kFiles = kAll;
}
")
