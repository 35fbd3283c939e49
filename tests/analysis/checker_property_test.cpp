#include "core/analysis/checker/checker.h"
#include "core/dice/generator.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace clockmaker;

// Named, because GCC will not let a lambda in a test class capture a type of an anonymous namespace.
namespace everygame {

using BadRolls = std::set<std::tuple<StepId, Problem::Code, std::int64_t>>;

/// Plays the first flow with every starting value and every answer, on the engine as it is.
class EveryGame : public engine::Observer {
public:
    explicit EveryGame(const Design& design) : m_compiled(compile(design, Detail::Path))
    {
        for (engine::Value start = 0; start < 8; ++start) {
            engine::Machine machine(m_compiled->program, this);
            machine.state().globals = {start / 2, start % 2};
            machine.start(0);
            playOn(machine);
        }
    }

    void noted(const engine::Note& note) override
    {
        const SiteInfo& site = m_compiled->site(note.site);
        reached << (site.kind == SiteInfo::Kind::Row ? site.place.row.value : site.place.step.value);
    }

    BadRolls badRolls;
    QSet<std::uint32_t> reached;

private:
    void playOn(engine::Machine& machine)
    {
        engine::Request request = machine.run();
        for (const engine::Frame& frame : machine.state().frames) {
            const auto code =
                frame.fault == engine::Fault::NoRowForRoll ? Problem::Code::Gap : Problem::Code::Overlap;
            if (frame.fault != engine::Fault::None)
                badRolls.emplace(m_compiled->siteOf(frame).place.step, code, frame.faultValue);
        }
        for (engine::Value face = 1;
             request.kind == engine::Request::Kind::Roll && face <= request.term.sides; ++face)
            request.options.push_back({face, 1});
        for (const engine::WeightedAnswer& option : request.options) {
            engine::Machine copy = machine;
            copy.answer(option.answer);
            playOn(copy);
        }
    }

    std::shared_ptr<const CompiledDesign> m_compiled;
};

/// Checks that lead forwards to tables which depend on the same values.
QString randomDesignText(dice::Generator& generator)
{
    const auto oneOf = [&](const QStringList& options) { return options[generator.below(options.size())]; };
    const auto condition = [&] {
        return oneOf({"wet", "not wet", "seen", "bonus > 1", "bonus = 0", "wet and not seen",
                      "d2 + bonus >= 4", "chance(50)"});
    };
    QString text = "variables: [{name: bonus, least: 0, most: 3}, {name: wet, type: yes/no}]\n"
                   "questions: [{name: seen}]\nflows:\n- name: main\n  steps:\n";
    for (int label = 1; label <= 3; ++label) {
        const auto row = [&] {
            return QString("{when: %1, effects: [%2], go: %3}")
                .arg(condition(), oneOf({"", "", "{add: 1, to: bonus}", "{set: wet, to: no}"}),
                     QString::number(label + 1 + generator.below(5 - label)));
        };
        text += QString("  - {step: %1, kind: check, rows: [%2, %3], end: yes}\n")
                    .arg(QString::number(label), row(), row());
    }
    for (const QString label : {"4", "5"}) {
        text += QString("  - {step: %1, kind: roll, dice: %2, modifiers: [{when: %3, amount: -1}], rows: "
                        "[{faces: %4}, {faces: %5}], end: yes}\n")
                    .arg(label, oneOf({"d4", "d4 + bonus", "d2 * bonus"}), condition(),
                         oneOf({"1-3", "3 or less", "0-4"}), oneOf({"4+", "4-5", "7+"}));
    }
    return text;
}

} // namespace everygame

using namespace everygame;

class CheckerPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlayingEveryGame()
    {
        dice::Generator generator(7);
        std::size_t faultsSeen = 0;
        for (int round = 0; round < 150; ++round) {
            const QString text = randomDesignText(generator);
            const Design design = testing::designFromText(text);
            const EveryGame games(design);
            BadRolls reported;
            for (const Problem& problem : problemsOf(check(design))) {
                const Place& place = problem.place;
                for (const std::int64_t value : problem.values)
                    reported.emplace(place.step, problem.code, value);
                if (problem.code == Problem::Code::UnreachableRow ||
                    problem.code == Problem::Code::UnreachableStep)
                    QVERIFY2(!games.reached.contains(place.row ? place.row.value : place.step.value),
                             qPrintable(problem.message + u'\n' + text));
            }
            // A table that no game reaches may still be wrong in itself.
            std::erase_if(reported, [&](const auto& roll) {
                return !games.reached.contains(std::get<StepId>(roll).value);
            });
            QVERIFY2(reported == games.badRolls, qPrintable(text));
            faultsSeen += reported.size();
        }
        QVERIFY(faultsSeen > 100);
    }
};

CLOCKMAKER_TEST(CheckerPropertyTest)
#include "checker_property_test.moc"
