// Random Roll steps with pools, values and two sides, against dice that are thrown every way by hand.

#include "core/analysis/checker/checker.h"
#include "core/analysis/shown_chances.h"
#include "core/dice/generator.h"
#include "tests/odds/solving.h"
#include "tests/support/test_registry.h"

#include <map>
#include <numeric>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

using HandDice = QList<int>;
using HandThrows = std::map<HandDice, mpq_class>;

/// Dice as the manual describes them, with no use of core/dice.
struct HandPool {
    int count = 1;
    int sides = 2;
    QString explosion; ///< "!", "!!" or nothing.
    bool explodesOnOne = false;
    QString keep;     ///< "kh", "kl", "dh", "dl" or nothing, each for one die.
    QString passSign; ///< "<=", ">=" or nothing, against `rep`.

    static HandPool random(dice::Generator& generator, bool mayExplode)
    {
        const auto oneOf = [&](const QStringList& options) {
            return options[generator.below(options.size())];
        };
        HandPool pool{.sides = 2 + static_cast<int>(generator.below(3))};
        pool.explosion = mayExplode ? oneOf({"", "", "!", "!!"}) : QString();
        pool.count = static_cast<int>(generator.below(pool.explosion.isEmpty() && mayExplode ? 4 : 3));
        pool.explodesOnOne = !pool.explosion.isEmpty() && generator.below(3) == 0;
        pool.keep = oneOf({"", "", "", "kh", "kl", "dh", "dl"});
        pool.passSign = oneOf({"", "<=", ">="});
        return pool;
    }

    QString text() const
    {
        return QString("%1d%2").arg(count).arg(sides) + explosion + (explodesOnOne ? "<2" : "") + keep +
               (passSign.isEmpty() ? QString() : QString("cs" + passSign + "rep"));
    }

    /// The kept dice, in rising order.
    HandThrows throws() const
    {
        HandThrows all;
        throwFrom(count, 0, {}, 1, all);
        return all;
    }

    int totalOf(const HandDice& kept, int rep) const
    {
        return std::accumulate(kept.begin(), kept.end(), 0, [&](int sum, int die) {
            return sum + (passSign.isEmpty() ? die : int{passSign == "<=" ? die <= rep : die >= rep});
        });
    }

    void throwFrom(int left, int extra, HandDice thrown, const mpq_class& chance, HandThrows& all) const
    {
        if (left == 0) {
            std::ranges::sort(thrown);
            const qsizetype rest = std::max<qsizetype>(0, thrown.size() - 1);
            const std::map<QString, HandDice> kept{{"", thrown},
                                                   {"kh", thrown.mid(rest)},
                                                   {"kl", thrown.mid(0, 1)},
                                                   {"dh", thrown.mid(0, rest)},
                                                   {"dl", thrown.mid(1)}};
            all[kept.at(keep)] += chance;
            return;
        }
        for (int face = 1; face <= sides; ++face) {
            HandDice more = thrown;
            if (extra > 0 && explosion == "!!")
                more.last() += face;
            else
                more << face;
            const bool goesOn = !explosion.isEmpty() && face == (explodesOnOne ? 1 : sides) && extra < 20;
            throwFrom(goesOn ? left : left - 1, goesOn ? extra + 1 : 0, more, chance / sides, all);
        }
    }
};

/// One row's faces, and what they come to for a value of `rep`.
struct HandRow {
    QString text;
    std::optional<int> low;
    std::optional<int> high;
    bool holdsValues = false;
    bool rollsAgain = false;

    static HandRow random(dice::Generator& generator, int rep)
    {
        const int number = static_cast<int>(generator.below(8)) - 2;
        const QString written = QString::number(number);
        const QList<HandRow> rows{{"{rep} or less", {}, rep, true},
                                  {">{rep + 1}", rep + 2, {}, true},
                                  {"<{rep}", {}, rep - 1, true},
                                  {"{rep * 2}", rep * 2, rep * 2, true},
                                  {"{rep - 2}-{rep + 2}", rep - 2, rep + 2, true},
                                  {written + " to {rep}", number, rep, true},
                                  {written, number, number},
                                  {written + '+', number, {}},
                                  {"otherwise", {}, {}}};
        return rows[generator.below(rows.size())];
    }
};

/// -1 if play stops.
int rowByHand(const QList<HandRow>& rows, int total, bool takesEndRow)
{
    if (takesEndRow) {
        const auto lowest = std::ranges::min(rows, {}, &HandRow::low).low;
        const bool isOpenAbove = std::ranges::any_of(rows, [](const HandRow& row) { return !row.high; });
        total = std::max(total, lowest.value_or(total));
        total = isOpenAbove ? total : std::min(total, *std::ranges::max(rows, {}, &HandRow::high).high);
    }
    int found = -1;
    int otherwise = -1;
    for (int index = 0; index < rows.size(); ++index) {
        const HandRow& row = rows[index];
        if (!row.low && !row.high)
            otherwise = index;
        else if (total < row.low.value_or(total) || total > row.high.value_or(total))
            continue;
        else if (found < 0 && row.holdsValues)
            return index;
        else if (found >= 0 && !row.holdsValues)
            return -1;
        else if (found < 0)
            found = index;
    }
    return found < 0 ? otherwise : found;
}

/// A table, and the chance that play ends on each row or stops.
struct HandTable {
    QString text;
    std::map<int, mpq_class> chances;
    QList<HandRow> rows;

    explicit HandTable(dice::Generator& generator)
    {
        const int rep = 1 + static_cast<int>(generator.below(3));
        const HandPool own = HandPool::random(generator, false);
        const bool isOpposed = generator.below(2) == 0;
        const HandPool other = isOpposed ? HandPool::random(generator, false) : HandPool{.count = 0};
        const bool takesEndRow = generator.below(2) == 0;
        text =
            QString(
                "variables: [{name: rep, value: %1, least: %1, most: %1}]\n"
                "flows: [{name: main, steps: [{step: 1, kind: roll, end: yes, dice: '%2', off table: %3,\n")
                .arg(QString::number(rep), own.text(), takesEndRow ? "end row" : "stop");
        if (isOpposed)
            text += QString("side: Us, against: {side: Them, dice: '%1', modifiers: [{amount: -1}]},\n")
                        .arg(other.text());
        text += "rows: [";
        while (rows.size() < 4) {
            HandRow row = HandRow::random(generator, rep);
            if (std::ranges::count(rows, row.text, &HandRow::text) > 0 ||
                (rows.isEmpty() && !row.holdsValues))
                continue;
            row.rollsAgain = generator.below(8) == 0;
            text += QString("{faces: '%1', %2},\n")
                        .arg(row.text, row.rollsAgain ? QString("roll again: yes")
                                                      : QString("outcomes: [r%1]").arg(rows.size()));
            rows << row;
        }
        text += "]}]}]";

        mpq_class ending;
        for (const auto& [ours, ourChance] : own.throws()) {
            for (const auto& [theirs, theirChance] : other.throws()) {
                const int margin = own.totalOf(ours, rep) - (other.totalOf(theirs, rep) - int{isOpposed});
                if (const int row = rowByHand(rows, margin, takesEndRow); row < 0 || !rows[row].rollsAgain) {
                    chances[row] += ourChance * theirChance;
                    ending += ourChance * theirChance;
                }
            }
        }
        for (auto& [row, chance] : chances)
            chance /= ending;
    }
};

} // namespace

class RandomRollsTest : public QObject {
    Q_OBJECT

private slots:
    void aNamedRollKeepsItsDice()
    {
        dice::Generator generator(7);
        for (int round = 0; round < 60; ++round) {
            QList<HandPool> pools{HandPool::random(generator, round % 3 > 0)};
            if (round % 3 == 0)
                pools << HandPool::random(generator, false);
            const QString dice =
                pools[0].text() + (pools.size() > 1 ? QString(" + " + pools[1].text()) : QString());
            const bool readsDoubles = round % 4 > 0;
            const Design design =
                designFromText(QString("variables: [{name: rep}, {name: code}]\n"
                                       "flows: [{name: main, steps: [{step: 1, kind: roll, effects: [{set: "
                                       "rep, to: d2}], dice: '%1',\n"
                                       "  as: roll, rows: [{faces: otherwise}], go: 2},\n"
                                       " {step: 2, end: yes, effects: [{set: code, to: 'roll * 100000 + "
                                       "highest(roll) * 1000 + lowest(roll) * 10%2'}]}]}]")
                                   .arg(dice, readsDoubles ? " + if(doubles(roll), 1, 0)" : ""));

            const HandPool second = pools.value(1, {.count = 0});
            std::map<std::int64_t, mpq_class> expected;
            for (const auto& [ones, oneChance] : pools[0].throws()) {
                for (const auto& [others, otherChance] : second.throws()) {
                    HandDice all = ones + others;
                    std::ranges::sort(all);
                    const int ends = (all.value(all.size() - 1) * 1000) + (all.value(0) * 10) +
                                     int{readsDoubles && std::ranges::adjacent_find(all) != all.end()};
                    for (const int rep : {1, 2})
                        expected[((pools[0].totalOf(ones, rep) + second.totalOf(others, rep)) * 100'000) +
                                 ends] += oneChance * otherChance / 2;
                }
            }
            const odds::Odds found = *odds::solve(experimentOf(design, {"code"}));
            std::map<std::int64_t, mpq_class> shares;
            for (const odds::Share& share : found.measures[0].distribution)
                shares[share.value] = share.chance.exact.value_or(-1);
            QVERIFY2(shares == expected, qPrintable(dice));
        }
    }

    void diceAloneHaveTheOddsOfEveryThrow()
    {
        dice::Generator generator(8);
        for (int round = 0; round < 60; ++round) {
            const HandPool pool = HandPool::random(generator, true);
            std::map<QString, std::map<std::int64_t, mpq_class>> expected;
            for (const auto& [kept, chance] : pool.throws()) {
                expected["%1"][pool.totalOf(kept, 2)] += chance;
                expected["highest(%1)"][kept.value(kept.size() - 1)] += chance;
                expected["lowest(%1)"][kept.value(0)] += chance;
                expected["doubles(%1)"][int{std::ranges::adjacent_find(kept) != kept.end()}] += chance;
            }
            for (const auto& [reading, chances] : expected) {
                const QString expression = reading.arg(pool.text().replace("rep", "(1 + 1)"));
                const auto odds = distributionOf(expression);
                QVERIFY2(odds && odds->entries.size() == chances.size(), qPrintable(expression));
                for (const auto& [value, chance] : chances)
                    QVERIFY2(odds->chanceOf(value) == chance, qPrintable(expression));
            }
        }
    }

    void playTheBoxAndTheCheckerAgreeOnEveryTable()
    {
        dice::Generator generator(9);
        for (int round = 0; round < 150; ++round) {
            HandTable table(generator);
            if (table.chances.empty())
                continue;
            const bool canStop = table.chances.contains(-1);
            const Design design = designFromText(table.text);
            const Flow& flow = design.flows[0];
            const ShownChances shown = shownChances(NameScope(design, &flow), flow.steps[0]);
            const odds::Odds found = *odds::solve(experimentOf(design));
            for (int row = 0; row < table.rows.size(); ++row) {
                const auto outcome =
                    std::ranges::find(found.outcomes, QString("r%1").arg(row), &odds::OutcomeOdds::tag);
                const mpq_class chance =
                    outcome == found.outcomes.end() ? 0 : outcome->chance.exact.value_or(-1);
                QVERIFY2(chance == table.chances[row], qPrintable(table.text));
                QCOMPARE(shown.rows.value(row).has_value(), !table.rows[row].rollsAgain);
                QVERIFY2(std::abs(shown.rows[row].value_or(0) - chance.get_d()) < 1e-9,
                         qPrintable(table.text));
            }
            const bool isReported =
                std::ranges::any_of(problemsOf(check(design)), [](const Problem& problem) {
                    return problem.code == Problem::Code::Gap || problem.code == Problem::Code::Overlap;
                });
            QVERIFY2(isReported == canStop, qPrintable(table.text));
        }
    }
};

CLOCKMAKER_TEST(RandomRollsTest)
#include "random_rolls_test.moc"
