#include "tests/support/step_changes.h"

#include "core/model/schema/step_schema.h"
#include "core/steps/step_kind.h"
#include "tests/support/scripted_play.h"

#include <QMap>

namespace clockmaker::testing {
namespace {

/// Some fields count only beside others, such as a grid's `column`, so these are given.
constexpr auto stepsToChange = R"(
sheets: [{name: men, columns: [{name: rank, type: number}]}]
decks: [{name: events}]
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d6, column: range, columns: [near, far], rows: [{faces: [1-3, 1]}]}
      - {step: 2, kind: check, rows: [{when: wet, go: 1a}, {when: dry}], go: [{to: 1a, when: cold}]}
      - {step: 3, kind: check, rows: [{when: wet, wait: {turns: 2, go: 1a}}], wait: {turns: 3, go: 1a}}
      - {step: 4, kind: choose, player decides: asked, rows: [{label: Stay}]}
      - {step: 5, kind: pick, among: men, priorities: [{most: rank}]}
      - {step: 6, kind: each, among: men, as: foe, priorities: [{most: rank}], run: main, for: foe}
      - {step: 8, kind: each, among: men, do: 1a}
      - {step: 9, kind: check, rows: [{percent: 50, else: 1a}]}
      - {step: 10, kind: roll, dice: d6, against: {dice: d8}, gives: shells, rows: [{faces: 1, value: 2}]}
      - {step: 11, effects: [{run: main, for each: men}], rows: [{effects: [{run: main, for each: men}]}]}
)";

class StepChanger {
public:
    explicit StepChanger(const std::function<QString(const Design&)>& show) : m_show(show) {}

    QStringList silentFields()
    {
        const QList<Step> written = m_design.flows.first().steps;
        for (const Step& step : written)
            changeStep(step);
        for (const StepKind kind : allStepKinds) {
            Step step = newStep(kind);
            step.label = "7";
            step.id = {1000};
            for (std::uint32_t id = 1001; Row & row : step.rows)
                row.id = {id++};
            changeStep(step);
        }
        return m_changes.keys(false);
    }

private:
    void changeStep(const Step& step)
    {
        m_step = step;
        m_original = step.id;
        m_kind = schema::nameOf(step.rule);
        change(m_step, {});
    }

    /// No copy of the step outlives the call, since references into its lists are held.
    QString shown() const
    {
        Design design = m_design;
        QList<Step>& steps = design.flows.first().steps;
        steps.removeIf([this](const Step& step) { return step.id == m_original; });
        steps << m_step;
        return m_show(design);
    }

    template <class T>
    void replace(T& value, T other, const QString& path)
    {
        bool& changes = m_changes[path];
        const QString before = changes ? QString() : shown();
        value = std::move(other);
        changes = changes || shown() != before;
    }

    /// The rule and the rows' deciding fields are named by kind, so that each kind must give its own.
    template <class T>
    void changeMember(T& member, const QString& owner, const QString& key)
    {
        static const QMap<QString, RowField> deciding{
            {"when", RowField::When},      {"percent", RowField::Percent},
            {"read on", RowField::ReadOn}, {"faces", RowField::Faces},
            {"weight", RowField::Weight},  {"fallback", RowField::Fallback},
            {"else", RowField::Percent},   {"roll again", RowField::RollAgain},
            {"confirm", RowField::Confirm}};
        if constexpr (std::is_same_v<T, StepRule>)
            std::visit([this](auto& rule) { change(rule, m_kind); }, member);
        else if (owner != u"rows" || !deciding.contains(key))
            change(member, owner.isEmpty() || key.isEmpty() ? owner + key : owner + u'/' + key);
        else if (kindInfo(m_step.kind()).rowFields.testFlag(deciding[key]))
            change(member, m_kind + "/rows/" + key);
    }

    template <class T>
    void change(T& value, const QString& path)
    {
        if constexpr (schema::isA<T, Shared>) {
            // Words for paper are no part of the rules.
        } else if constexpr (schema::Described<T>) {
            describe(schema::Of<T>{}, [&](auto key, auto member) {
                if constexpr (std::is_same_v<decltype(key), schema::Flat>)
                    changeMember(value.*member, path, {});
                else
                    changeMember(value.*member, path, key);
            });
        } else {
            const T kept = value;
            changeValue(value, path);
            value = kept;
        }
    }

    template <class T>
    void changeValue(T& value, const QString& path)
    {
        if constexpr (schema::isA<T, QList>) {
            replace(value, value + T(1), path);
            for (auto& element : value)
                change(element, path);
        } else if constexpr (schema::isA<T, std::variant>) {
            for (std::size_t index = 0; index < std::variant_size_v<T>; ++index) {
                replace(value, schema::alternativeAt<T>(index), path);
                std::visit([&](auto& chosen) { change(chosen, path + u'/' + schema::nameOf(value)); }, value);
            }
        } else if constexpr (std::is_enum_v<T>) {
            for (std::size_t index = 0; index < namesOf(schema::Of<T>{}).size(); ++index)
                replace(value, static_cast<T>(index), path);
        } else if constexpr (schema::isA<T, std::optional>) {
            replace(value, value ? T() : T(std::in_place), path);
            if constexpr (schema::Described<typename T::value_type>) {
                if (value)
                    change(*value, path);
            }
        } else if constexpr (schema::isA<T, Id>) {
            replace(value, T{value.value + 2000}, path);
        } else if constexpr (std::is_arithmetic_v<T>) {
            replace(value, static_cast<T>(!value), path);
        } else {
            replace(value, T{QString("other")}, path);
        }
    }

    const std::function<QString(const Design&)>& m_show;
    const Design m_design = designFromText(stepsToChange);
    Step m_step;
    StepId m_original;
    QString m_kind;
    QMap<QString, bool> m_changes;
};

} // namespace

QStringList fieldsThatChangeNothing(const std::function<QString(const Design&)>& show)
{
    return StepChanger(show).silentFields();
}

} // namespace clockmaker::testing
