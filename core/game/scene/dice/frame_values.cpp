#include "core/game/scene/dice/frame_values.h"

namespace clockmaker::game {

std::optional<engine::Value> FrameValues::valueOf(const std::optional<FrameQuery>& query) const
{
    return query ? valueOf(*query) : std::nullopt;
}

std::optional<engine::Value> FrameValues::valueOf(const FrameQuery& query) const
{
    std::vector<engine::Value> arguments;
    arguments.reserve(query.arguments.size());
    for (const int slot : query.arguments)
        arguments.push_back(m_frame.values[slot]);
    const std::optional<engine::Value> value = m_position.machine.evaluate(query.query, arguments);
    return value == engine::none ? std::nullopt : value;
}

std::optional<QString> FrameValues::wordsOf(const std::optional<FrameQuery>& query) const
{
    const std::optional<engine::Value> value = valueOf(query);
    if (!query || !value)
        return std::nullopt;
    return query->type == textType && *value < 0 ? query->texts.value(-1 - *value)
                                                 : m_position.display(query->type, *value);
}

QString FrameValues::filledIn(const FrameText& text, const QStringList& given) const
{
    QString words;
    qsizetype index = 0;
    for (const FrameText::Piece& piece : text.pieces) {
        const QString known = piece.isValue ? given.value(index++) : QString();
        words += known.isNull() ? wordsOf(piece.query).value_or(piece.words) : known;
    }
    return words.trimmed();
}

} // namespace clockmaker::game
