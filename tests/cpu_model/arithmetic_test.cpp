#include "cpu_model/arithmetic.h"

#include <gtest/gtest.h>

namespace qixlab {
namespace {

TEST(Flags, KeepEveryByte) {
  for (int cc = 0; cc < 0x100; ++cc) EXPECT_EQ(Flags(cc).byte(), cc);
}

TEST(Arithmetic, AddsAsTheDataSheetSays) {
  constexpr uint8_t kMasks = flag::kIrqMask | flag::kFirqMask | flag::kEntire;
  for (int left = 0; left < 0x100; ++left) {
    for (int right = 0; right < 0x100; ++right) {
      const int sum = left + right + 1;
      const int signedSum = static_cast<int8_t>(left) + static_cast<int8_t>(right) + 1;
      const unsigned expected = (sum & 0x80 ? flag::kNegative : 0) | (sum % 0x100 == 0 ? flag::kZero : 0) |
                                (signedSum < -128 || signedSum > 127 ? flag::kOverflow : 0) |
                                (sum > 0xFF ? flag::kCarry : 0);
      const unsigned half = left % 16 + right % 16 + 1 > 15 ? flag::kHalfCarry : 0;
      Flags cc(0xFF);
      ASSERT_EQ(alu::add(cc, left, right, 1), sum % 0x100);
      ASSERT_EQ(cc.byte(), kMasks | half | expected) << left << " " << right;
    }
  }
}

}  // namespace
}  // namespace qixlab
