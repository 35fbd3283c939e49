#include "tests/support/random_design.h"

#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/model/schema.h"

#include <QRandomGenerator>

namespace clockmaker::testing {
namespace {

class DesignFiller {
public:
    explicit DesignFiller(std::uint32_t seed) : m_random(seed) {}

    Design design()
    {
        Design result;
        fill(result);
        result.lastId = m_lastId;
        for (Flow& flow : result.flows) {
            flow.start = flow.steps.value(below(flow.steps.size() + 1)).id;
            for (Step& step : flow.steps)
                forEachJump(step, [&](Jump& jump) { jump.to = target(flow); });
        }
        for (WorkedExample& example : result.workedExamples) {
            const Flow* flow = findByName(result.flows, example.run.flow.text);
            if (example.endsAt)
                example.endsAt = target(flow ? *flow : Flow());
        }
        return result;
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    QString text()
    {
        static const QStringList pieces =
            QStringLiteral(
                "a§b§1§1a§1.a§2§name§note§cells§id§number§text§one of§end game§null§~§yes§-§- §---§...§"
                ": §:§ #§#§,§[§]§{§}§?§*§&§!§|§>§'§\"§\\§%§@§`§<<§ §  §\n§\n\n§\r§\t§é§🎲§\u00a0§"
                "\u2028§\ufeff§\uffff§\x01§\x7f§two words§true§No§010§1.10§2:1§d6")
                .split(u'§') +
            QStringList{QString(QChar(0)), QString(QChar(0x85)), QString(200, u'x')};
        constexpr int commonPieces = 6;
        if (below(3) == 0)
            return pieces[below(commonPieces)];
        QString joined;
        for (int count = below(2) == 0 ? 1 : below(5); count > 0; --count)
            joined += pieces[below(pieces.size())];
        return joined;
    }

    Target target(const Flow& flow)
    {
        const Step step = flow.steps.value(below(flow.steps.size() + 1));
        return step.id ? Target{step.id, step.rows.value(below(step.rows.size() + 1)).id}
                       : Target{.lost = text()};
    }

    void fill(QString& value) { value = text(); }
    void fill(QByteArray& bytes) { bytes = text().toUtf8(); }
    void fill(QPoint& point) { point = {below(2000) - 1000, below(2000) - 1000}; }
    void fill(QRect& area) { area = {below(200) - 100, below(200), below(200), below(200)}; }
    void fill(Target& /*target*/) {}

    template <class T>
    void fill(T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            value = below(2) == 0;
        } else if constexpr (std::is_same_v<T, std::int64_t>) {
            value = static_cast<T>(m_random.generate64()) >> below(64);
        } else if constexpr (std::is_arithmetic_v<T>) {
            value = static_cast<T>(below(1000)) / 8;
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(below(std::ssize(namesOf(schema::Of<T>{}))));
        } else if constexpr (schema::isA<T, std::variant>) {
            value = schema::alternativeAt<T>(below(std::variant_size_v<T>));
            std::visit([&](auto& held) { fill(held); }, value);
        } else if constexpr (schema::isA<T, Written>) {
            value.text = text();
        } else if constexpr (schema::isA<T, Id>) {
            value.value = ++m_lastId;
        } else if constexpr (schema::isA<T, std::optional>) {
            value = typename T::value_type{};
            fill(*value);
        } else if constexpr (schema::isA<T, Shared>) {
            auto inner = *value;
            fill(inner);
            value = inner;
        } else if constexpr (schema::isA<T, QList>) {
            value = T(below(4));
            for (auto& item : value)
                fill(item);
        } else {
            fillFields(value);
        }
    }

    /// Some parts are nearly bare and some full, to meet both the short forms and the general ones.
    template <class T>
    void fillFields(T& value)
    {
        const int fullness = below(4);
        describe(schema::Of<T>{}, [&](auto /*key*/, auto member) {
            using Field = std::remove_cvref_t<decltype(value.*member)>;
            if (schema::isA<Field, Id> || schema::isA<Field, std::variant> ||
                std::is_same_v<Field, QList<Flow>> || std::is_same_v<Field, QList<Step>> ||
                std::is_same_v<Field, QList<Row>> || below(4) < fullness)
                fill(value.*member);
        });
        if constexpr (std::is_same_v<T, Row>)
            value.letter = fullness == 0 ? letterAt(0) : value.letter;
    }

    QRandomGenerator m_random;
    std::uint32_t m_lastId = 0;
};

} // namespace

Design randomDesign(std::uint32_t seed)
{
    return DesignFiller(seed).design();
}

Design withOrderlyIds(Design design)
{
    QHash<std::uint32_t, std::uint32_t> numbers;
    renumberIds(design, [&numbers](std::uint32_t id) {
        if (!numbers.contains(id))
            numbers.insert(id, static_cast<std::uint32_t>(numbers.size() + 1));
        return numbers.value(id);
    });
    return design;
}

} // namespace clockmaker::testing
