#include "core/game/position.h"

#include "core/game/face_down.h"
#include "core/game/script/script.h"

#include <algorithm>

namespace clockmaker::game {

Position::Position(std::shared_ptr<const CompiledDesign> design, int revisionNumber)
    : compiled(std::move(design)), script(std::make_shared<const Script>(compiled)), revision(revisionNumber),
      machine(compiled->program), texts(compiled->symbols.texts)
{}

QList<engine::Value> Position::records(int table) const
{
    return possibleValues(words(), {Type::Kind::Record, table});
}

bool Position::hasRecord(int table, engine::Value record) const
{
    return record >= 0 && record < cells(table).size() &&
           cells(table).cell(record, engine::RecordTable::Present) == 1;
}

QString Position::recordName(int table, engine::Value record) const
{
    return display({Type::Kind::Record, table}, record);
}

engine::Value Position::valueOf(const ValueSymbol& value, int table, engine::Value record) const
{
    return table < 0 ? state().globals[value.slot] : cells(table).cell(record, value.slot);
}

bool Position::hides(const ValueSymbol& value, int table, engine::Value record) const
{
    if (value.hiddenWhen.isEmpty())
        return false;
    const int condition = secrets().indexOf(value.hiddenWhen, table);
    const std::span<const engine::Value> arguments(&record, table < 0 ? 0 : 1);
    // A condition that faults counts as hidden.
    return condition < 0 || machine.evaluate(secrets().conditions[condition].query, arguments) != 0;
}

engine::Value Position::textValue(const QString& text)
{
    if (const qsizetype index = texts.indexOf(text); index >= 0)
        return index;
    texts << text;
    return texts.size() - 1;
}

Result<engine::Value> Position::valueFor(const ValueSymbol& symbol, const Literal& literal)
{
    Result<engine::Value> value = parseValueOf(words(), symbol, literal);
    if (value && symbol.type.kind == Type::Kind::Text && *value == texts.size())
        texts << literal.text;
    return value;
}

bool Position::holds(const DesignScript::Condition& condition) const
{
    return !condition.isGiven || (condition.query && machine.evaluate(*condition.query) == 1);
}

std::ptrdiff_t Position::countFrames(engine::Frame::Status status) const
{
    return std::ranges::count(state().frames, status, &engine::Frame::status);
}

const FlowSymbol* Position::flowOf(const engine::Frame& frame) const
{
    return frame.routine < symbols().flows.size() ? &symbols().flows[frame.routine] : nullptr;
}

QString Position::subjectOf(const engine::Frame& frame) const
{
    const FlowSymbol* flow = flowOf(frame);
    if (!flow || flow->subjectTable < 0 || frame.values[engine::Frame::Subject] == engine::none)
        return {};
    const int table = flow->subjectTable;
    const engine::Value subject = frame.values[engine::Frame::Subject];
    const bool mayBeUnseen = symbols().tables[table].deck >= 0 && hasCardsAside(*this, table) &&
                             faceDownCopies(*this, table, subject) > 0;
    return mayBeUnseen ? faceDownCard(*this, table, subject) : recordName(table, subject);
}

const engine::Frame* Position::frameOf(engine::TrailId trail) const
{
    const auto found = std::ranges::find_if(state().frames, [trail](const engine::Frame& frame) {
        return frame.trail == trail && frame.status != engine::Frame::Status::Calling;
    });
    return found == state().frames.end() ? nullptr : &*found;
}

bool isDealtInSecret(const CompiledDesign& compiled, int table)
{
    return compiled.secrets.decks.contains(table);
}

} // namespace clockmaker::game
