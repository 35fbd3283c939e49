#include "core/game/narration/frame_reader.h"

#include "core/expression/text_template.h"

namespace clockmaker::game {

FrameReader::FrameReader(const Position& position, const engine::Frame& frame) : m_position(position)
{
    const FlowSymbol& flow = *position.flowOf(frame);
    if (flow.subjectTable >= 0) {
        m_names << QueryParameter{flow.subjectName, {Type::Kind::Record, flow.subjectTable}};
        m_values.push_back(frame.values[engine::Frame::Subject]);
    }
    for (const ValueSymbol& local : flow.parameters + flow.locals) {
        // Listed with no type, so that an expression which reads it has no value.
        const bool isKnown = !local.holdsSecrets && !position.hides(local);
        m_names << QueryParameter{local.name, isKnown ? local.type : Type{}};
        m_values.push_back(frame.values[local.slot]);
    }
}

std::optional<engine::Value> FrameReader::read(const Expression& expression)
{
    const auto query = compileQuery(*m_position.compiled, expression, m_names, {}, Audience::Player);
    m_lastType = query ? query->type : Type{};
    return query ? m_position.machine.evaluate(query->query, m_values) : std::nullopt;
}

std::optional<engine::Value> FrameReader::amountOf(const Modifier& modifier)
{
    const std::optional<engine::Value> applies = modifier.when.isEmpty() ? 1 : read(modifier.when);
    const std::optional<engine::Value> amount = applies == 1 ? read(modifier.amount) : 0;
    return applies && amount != engine::none ? amount : std::nullopt;
}

std::optional<qsizetype> FrameReader::columnOf(const RollRule& rule)
{
    if (rule.column.isEmpty())
        return 0;
    const std::optional<engine::Value> value = read(rule.column);
    for (qsizetype column = 0; value && column < rule.columns.size(); ++column) {
        if (const auto heading = parseValue(m_position.words(), m_lastType, rule.columns[column]);
            heading && *heading == *value)
            return column;
    }
    return {};
}

Row FrameReader::withRecordsNamed(Row row) const
{
    row.label = withRecordsNamed(row.label);
    row.text.text = withRecordsNamed(row.text.text);
    return row;
}

QString FrameReader::withRecordsNamed(const QString& text) const
{
    QString named;
    for (const TextPiece& piece : splitText({text})) {
        if (piece.kind != TextPiece::Kind::Value)
            named += literalText(piece.text).text;
        else if (const QString record = recordCalled(piece.text.trimmed()); !record.isEmpty())
            named += literalText(record).text;
        else
            named +=
                u'{' + (piece.name.isEmpty() ? QString() : QString(piece.name + u'=')) + piece.text + u'}';
    }
    return named;
}

QString FrameReader::recordCalled(const QString& name) const
{
    for (qsizetype index = 0; index < m_names.size(); ++index) {
        const auto& [called, type] = m_names.at(index);
        const engine::Value value = m_values[index];
        if (called == name && type.kind == Type::Kind::Record && value != engine::none)
            return m_position.display(type, value);
    }
    return {};
}

} // namespace clockmaker::game
