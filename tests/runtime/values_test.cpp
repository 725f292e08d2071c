#include "tests/runtime/helpers.h"

namespace triptych::test {

class ValuesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sineAndCosineAgreeWithTheLibrary() {
        Random random({1});
        for (int i = 0; i < 10'000; ++i) {
            const double angle = random.between(-1, 1) * (i % 2 == 0 ? 4 : 1000);
            const double tolerance = 1e-15 * (1 + std::abs(angle));
            QVERIFY(std::abs(portableSin(angle) - std::sin(angle)) < tolerance);
            QVERIFY(std::abs(portableCos(angle) - std::cos(angle)) < tolerance);
        }
    }

    void exponentialsAndPowersAgreeWithTheLibrary() {
        Random random({1});
        for (int i = 0; i < 10'000; ++i) {
            const double exponent = random.between(-1, 1) * (i % 2 == 0 ? 2 : 600);
            QVERIFY(std::abs(portableExp(exponent) / std::exp(exponent) - 1) < 1e-15 * (1 + std::abs(exponent)));
            const double base = std::exp(random.between(-20, 20));
            const double power = random.between(-4, 4);
            QVERIFY(std::abs(portablePow(base, power) / std::pow(base, power) - 1) < 1e-13);
        }
        QVERIFY(portableExp(0) == 1 && portableExp(-1e300) < 1e-300 && std::isfinite(portableExp(1e300)));
    }

    void divisionRoundsDown() {
        for (int value = -20; value <= 20; ++value)
            for (int divisor = 1; divisor < 6; ++divisor)
                QCOMPARE(floorDiv(value, divisor), floorToInt(static_cast<double>(value) / divisor));
    }

    void randomNumbersFillTheirRangeEvenly() {
        Random random({7});
        std::array<int, 6> counts{};
        for (int i = 0; i < 60'000; ++i)
            ++counts.at(toIndex(random.below(6)));
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 400);
    }

    void hashesTellOrderAndBoundariesButNotTheSignOfZero() {
        const auto hash = [](const auto&... values) { return Hasher().add(values...).value(); };
        QVERIFY(hash(1, 2) != hash(2, 1));
        QVERIFY(hash(Id{"ab"}, Id{"c"}) != hash(Id{"a"}, Id{"bc"}));
        QCOMPARE(hash(0.0), hash(-0.0));
    }

    void placeholdersInTheUsersWordsStayText() {
        QCOMPARE(Text("%2, %1 and %1").arg("50%2").arg(7).str(), "7, 50%2 and 50%2");
        QCOMPARE(Text("%1 of %2").arg(Text::verbatim("%2 %1")).arg(0.5).str(), "%2 %1 of 0.5");
        QCOMPARE(Text("100% of %3%").arg(1).str(), "100% of %3%");
    }

    void onlyOurOwnWordsAreTranslated() {
        const Text text = Text("%1 before %2").arg("a").arg("b");
        setTranslator([](const char* /*source*/, const char* /*meaning*/) { return std::string("%2 nach %1"); });
        const std::string ours = text.str();
        const std::string theirs = Text::verbatim("before").str();
        setTranslator(nullptr);
        QCOMPARE(ours, "b nach a");
        QCOMPARE(theirs, "before");
    }

    void numbersAreShortAndReadBackExactly() {
        QCOMPARE(formatNumber(0.1), "0.1");
        QCOMPARE(formatNumber(100'000), "100000");
        QCOMPARE(formatNumber(-0.0), "0");
        Random random({1});
        for (int exponent = -300; exponent < 300; ++exponent) {
            const double value = std::ldexp(random.between(-1, 1), exponent);
            QVERIFY(QByteArray::fromStdString(formatNumber(value)).toDouble() == value);
        }
    }

    void seedsAndColoursAreReadStrictly() {
        QCOMPARE(Seed::parse("18446744073709551615"), Seed{UINT64_MAX});
        for (const char* bad : {"", "-1", "+1", "1 ", "0x1", "18446744073709551616"})
            QVERIFY2(!Seed::parse(bad), bad);
        QCOMPARE(Colour::parse("#0aFf10").value_or(Colour{}).text(), "#0aff10");
        for (const char* bad : {"", "#fff", "0aff100", "#-12345", "#12345g"})
            QVERIFY2(!Colour::parse(bad), bad);
    }

    void theClockCountsTicksAtAnyFrameRate() {
        for (const int framesPerSecond : {7, 30, 60, 144, 1000}) {
            TickClock clock;
            int ticks = 0;
            for (int frame = 0; frame < 10 * framesPerSecond; ++frame)
                ticks += clock.advance(1.0 / framesPerSecond);
            QVERIFY(std::abs(ticks + clock.fraction() - 600) < 1e-6);
        }
        QCOMPARE(TickClock().advance(30), 15);
    }
};

TRIPTYCH_SUITE(ValuesTest)

} // namespace triptych::test

#include "values_test.moc"
