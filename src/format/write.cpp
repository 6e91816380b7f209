#include <array>
#include <charconv>

#include "format/format.hpp"
#include "format/walk.hpp"

namespace tamsaek::format {
namespace {

class Writer : public Walk {
 public:
  Writer(const Syntax& syntax, const Input& input) : Walk(syntax, input, SIZE_MAX), input_(input) {}

  std::string write() && {
    if (input_.columns.size() != next_.size() || !walk(scope_.syntax().items)) {
      throw std::logic_error("an input does not have the shape of its format");
    }
    return std::move(text_);
  }

 private:
  bool visit(const Item& item, Shape shape, Items /*rest*/) override {
    const Field& written = field(item.slot);
    const Column& column = input_.columns[item.slot];
    if (column.name != written.name || next_[item.slot] + shape.size() > column.values.size()) {
      return false;
    }
    if (written.kind == Field::Kind::length) return true;
    const Number* next = column.values.data() + next_[item.slot];
    for (std::size_t row = 0; row < shape.rows; ++row) {
      for (std::size_t i = 0; i < shape.columns; ++i) {
        const bool continues_word = i > 0 && written.kind == Field::Kind::character;
        if (!continues_word && !text_.empty() && text_.back() != '\n') text_ += ' ';
        append(written, *next++);
      }
      if (written.extents.size() == 2) end_line();
    }
    return true;
  }

  void append(const Field& written, Number value) {
    if (written.decimals > 0 || !written.symbols.empty()) {
      text_ += written.spell(value);
      return;
    }
    std::array<char, 24> digits;
    text_.append(digits.data(),
                 std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
  }

  bool check(const Item& /*item*/) override { return true; }
  void end_line() override { text_ += '\n'; }

  const Input& input_;
  std::string text_;
};

}  // namespace

std::string Format::write(const Input& input) const { return Writer(*syntax_, input).write(); }

}  // namespace tamsaek::format
