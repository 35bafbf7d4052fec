// libstdc++ gives a path's text in UTF-8, but reads text into a path by the C library's mbrtowc(), which on
// Windows cannot know UTF-8. The linker's --wrap puts this in its place.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

// A character beyond FFFF is two units. Its last byte is left for the second call, and `pending` holds that
// unit.
extern "C" size_t __wrap_mbrtowc(wchar_t* unit, const char* text, size_t size, std::mbstate_t* pending) {
  if (*pending != 0) {
    *unit = std::exchange(*pending, 0);
    return 1;
  }
  const int length =
      std::clamp<int>(std::countl_one(static_cast<unsigned char>(*text)), 1, std::min<size_t>(size, 4));
  std::array<wchar_t, 2> units{};
  const int count =
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, length, units.data(), units.size());
  *unit = count > 0 ? units[0] : L'\uFFFD';
  *pending = units[1];
  if (*unit == 0) return 0;
  return count > 0 ? length + 1 - count : 1;
}
