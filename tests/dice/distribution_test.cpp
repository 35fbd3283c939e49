#include "core/dice/term_distribution.h"
#include "core/dice/throwing.h"
#include "tests/support/test_registry.h"

#include <map>

using namespace clockmaker::dice;

class DistributionTest : public QObject {
    Q_OBJECT

private slots:
    void equalsThrowingEveryCombination()
    {
        Generator generator(2024);
        for (int round = 0; round < 400; ++round) {
            const Term term = randomTerm(generator);
            std::map<std::int64_t, mpq_class> expected;
            std::vector<std::int64_t> faces;
            throwEveryWay(term, faces, 1, expected);

            Budget budget;
            const std::optional<Distribution> odds = distributionOf(term, budget);
            QVERIFY(odds);
            QCOMPARE(odds->entries.size(), expected.size());
            for (const auto& [value, chance] : expected)
                QVERIFY2(odds->chanceOf(value) == chance, qPrintable(QString::number(round)));
        }
    }

    void keepsWeightsBeyond64Bits()
    {
        Budget budget;
        const std::optional<Distribution> sum = distributionOf({.count = 100, .sides = 6}, budget);
        QVERIFY(sum && sum->mean() == 350);
        QCOMPARE(sum->entries.size(), 501U);
        QVERIFY(sum->entries[2].weight == 5050);

        // The best ten and the worst forty make up all fifty.
        const auto best =
            distributionOf({.count = 50, .sides = 20, .keep = Term::Keep::Highest, .keepCount = 10}, budget);
        const auto rest =
            distributionOf({.count = 50, .sides = 20, .keep = Term::Keep::Lowest, .keepCount = 40}, budget);
        QVERIFY(best && rest && best->mean() + rest->mean() == 525);
    }

    void addsFacesThatLieFarApart()
    {
        Budget budget;
        const auto odds = distributionOf({.count = 4, .sides = 3, .faces = {0, 1, 1'000'000'000}}, budget);
        QVERIFY(odds);
        QCOMPARE(odds->entries.size(), 15U);
    }

    void saysWhichLimitRefuses()
    {
        const auto limitOf = [](const Term& term) {
            Budget budget;
            return distributionOf(term, budget) ? std::nullopt : budget.limit();
        };
        QVERIFY(limitOf({.count = 1'000'000, .sides = 1'000'000}) == Limit::Dice);
        QVERIFY(limitOf({.count = 1, .sides = 0}) == Limit::Sides);
        QVERIFY(limitOf({.count = 1000, .sides = 5000}) == Limit::Results);
        QVERIFY(limitOf({.count = 1000, .sides = 500}) == Limit::Work);
        QVERIFY(limitOf({.count = 1000, .sides = 1000, .keep = Term::Keep::Highest, .keepCount = 500}) ==
                Limit::Work);
        QVERIFY(limitOf({.count = 1000, .sides = 1, .faces = {INT64_MAX}}) == Limit::Magnitude);
    }

private:
    static Term randomTerm(Generator& generator)
    {
        const auto sometimes = [&] { return generator.below(4) == 0; };
        const auto test = [&] {
            return FaceTest{static_cast<FaceTest::Comparison>(generator.below(5)), generator.below(4)};
        };
        Term term{.count = generator.below(5), .sides = 1 + generator.below(4)};
        if (sometimes()) {
            for (int side = 0; side < term.sides; ++side)
                term.faces.push_back(generator.below(7) - 2);
        }
        if (term.count <= 2 && sometimes())
            term.digits = 2;
        else if (term.count <= 3 && sometimes())
            term.rerollOnce = test();
        const bool oneHighest = term.faces.empty() || std::ranges::count(term.faces, term.highestFace()) == 1;
        if (oneHighest && term.digits == 1 && term.count <= (term.rerollOnce ? 1 : 2) &&
            generator.below(2) == 0) {
            term.explosion = generator.below(2) == 0 ? Term::Explosion::NewDie : Term::Explosion::SameDie;
            if (term.faces.empty() && sometimes())
                term.explodesOn = FaceTest{FaceTest::Comparison::AtMost, generator.below(2)};
        }
        term.keep = static_cast<Term::Keep>(generator.below(5));
        term.keepCount = generator.below(4);
        if (sometimes())
            term.success = test();
        if (generator.below(2) == 0)
            term.reading = static_cast<Term::Reading>(generator.below(6));
        return term;
    }

    static void throwEveryWay(const Term& term, std::vector<std::int64_t>& faces, const mpq_class& chance,
                              std::map<std::int64_t, mpq_class>& results)
    {
        if (const std::optional<std::int64_t> result = resultOfFaces(term, faces)) {
            results[*result] += chance;
            return;
        }
        for (std::int64_t side = 0; side < term.sides; ++side) {
            faces.push_back(term.face(side));
            throwEveryWay(term, faces, chance / static_cast<int>(term.sides), results);
            faces.pop_back();
        }
    }
};

CLOCKMAKER_TEST(DistributionTest)
#include "distribution_test.moc"
