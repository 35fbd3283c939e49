#include "core/base/tr.h"
#include "core/game/pass_counts.h"
#include "core/game/snapshot/snapshot.h"
#include "core/game/snapshot/snapshot_format.h"
#include "core/game/snapshot/soundness.h"
#include "core/game/snapshot/value_restorer.h"
#include "core/model/lookup.h"

#include <QJsonDocument>
#include <QtEndian>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

using engine::Frame;

constexpr quint32 largestSnapshot = 256U << 20U;

std::vector<engine::Value> rawValues(const QJsonValue& json)
{
    std::vector<engine::Value> values;
    for (const QJsonValue each : json.toArray())
        values.push_back(each.toInteger(engine::none));
    return values;
}

class FrameRestorer {
public:
    FrameRestorer(Restored& restored, ValueRestorer& values, bool sameProgram)
        : m_position(restored.position), m_compiled(*m_position.compiled), m_stranded(restored.stranded),
          m_values(values), m_sameProgram(sameProgram)
    {}

    void restore(const QJsonArray& stored)
    {
        std::vector<Frame>& frames = m_position.machine.state().frames;
        QList<std::int32_t> newIndex;
        for (const QJsonValue each : stored) {
            std::optional<Frame> frame = frameFrom(each.toObject());
            newIndex << (frame ? static_cast<std::int32_t>(frames.size()) : -1);
            if (!frame)
                continue;
            const int parent = each["parent"_L1].toInt(-1);
            frame->parent = parent < newIndex.size() - 1 ? newIndex.value(parent, -1) : -1;
            if (frame->parent >= 0 && frames[frame->parent].status != Frame::Status::Calling) {
                // Its caller restarts its step, and will repeat the call.
                newIndex.last() = frame->parent;
                continue;
            }
            if (frame->parent >= 0 && !canWaitFor(m_compiled.program, frames[frame->parent], *frame)) {
                // Its caller has become a loop in place, and the rest of this pass is left out.
                newIndex.last() = -1;
                continue;
            }
            if (const QString name = each["name"_L1].toString(); !name.isEmpty())
                m_position.trailNames.insert(frame->trail, name);
            frames.push_back(std::move(*frame));
        }
        for (std::int32_t index = 0; index < std::ssize(frames); ++index) {
            Frame& frame = frames[index];
            if (frame.status == Frame::Status::Calling &&
                std::ranges::find(frames, index, &Frame::parent) == frames.end())
                frame.status = Frame::Status::Ready;
        }
    }

private:
    std::optional<Frame> frameFrom(const QJsonObject& stored)
    {
        const engine::Program& program = m_compiled.program;
        Frame frame{.trail = engine::TrailId{stored["trail"_L1].toInt()}};
        const QString key = stored["routine"_L1].toString();
        while (frame.routine < std::ssize(program.routines) && routineKey(m_compiled, frame.routine) != key)
            ++frame.routine;
        if (frame.routine == std::ssize(program.routines)) {
            if (stored.contains("title"_L1))
                m_stranded << Tr::tr("“%1” is closed, as its flow is gone.").arg(nameIn(stored));
            return {};
        }
        std::vector<engine::Value> raw = rawValues(stored["raw"_L1]);
        raw.resize(7);
        frame.status = static_cast<Frame::Status>(
            std::clamp(stored["status"_L1].toInt(), 0, static_cast<int>(Frame::Status::Faulted)));
        frame.keepsAnswers = raw[3] == 1;
        frame.assumesEvents = raw[4] == 1;
        frame.concealing = raw[5] == 1;
        frame.wokenBy = static_cast<std::int32_t>(raw[6]);
        frame.values = rawValues(stored["values"_L1]);
        const std::vector<engine::Value> candidates = rawValues(stored["candidates"_L1]);
        for (std::size_t index = 0; index + 1 < candidates.size(); index += 2)
            frame.candidates.push_back({candidates[index], candidates[index + 1]});
        frame.marked = rawValues(stored["marked"_L1]);
        if (frame.values.size() < Frame::FirstParameter)
            return {};
        if (m_sameProgram && raw[0] >= 0 && raw[0] < std::ssize(program.code) &&
            frame.values.size() >= routineOf(frame).initialValues.size()) {
            frame.next = static_cast<engine::Address>(raw[0]);
            frame.fault = static_cast<engine::Fault>(raw[1]);
            frame.faultValue = raw[2];
            frame.answers = rawValues(stored["answers"_L1]);
            return frame;
        }
        const bool found = m_position.flowOf(frame) ? placeInFlow(frame, stored)
                                                    : placeInSequence(frame, stored["yields"_L1].toInt());
        return found ? std::optional(frame) : std::nullopt;
    }

    static QString nameIn(const QJsonObject& stored)
    {
        const QString name = stored["name"_L1].toString();
        return name.isEmpty() ? stored["title"_L1].toString() : name;
    }

    const engine::Routine& routineOf(const Frame& frame) const
    {
        return m_compiled.program.routines[frame.routine];
    }

    /// A turn sequence resumes after the same number of phases. Triggers are tested afresh.
    bool placeInSequence(Frame& frame, int yields) const
    {
        frame.values = routineOf(frame).initialValues;
        frame.status = Frame::Status::Yielding;
        if (frame.routine == m_compiled.program.afterLanding)
            yields = 0;
        for (frame.next = routineOf(frame).entry; yields > 0; ++frame.next) {
            if (m_compiled.program.code[frame.next].op == engine::Op::Finish)
                return false;
            yields -= m_compiled.program.code[frame.next].op == engine::Op::Yield ? 1 : 0;
        }
        return true;
    }

    bool placeInFlow(Frame& frame, const QJsonObject& stored)
    {
        const FlowSymbol& flow = *m_position.flowOf(frame);
        const std::vector<engine::Value> old = std::exchange(frame.values, routineOf(frame).initialValues);
        const Step* step = findStep(m_compiled.design, flow.id, idIn<StepId>(stored["step"_L1]));
        const auto subject = flow.subjectTable < 0 ? engine::none
                                                   : m_values.valueOf({Type::Kind::Record, flow.subjectTable},
                                                                      rawJson(old[Frame::Subject]));
        if (!step || !subject) {
            m_stranded << Tr::tr("“%1” is closed, as the step or the record that it stood at is gone.")
                              .arg(nameIn(stored));
            return false;
        }
        frame.slot(Frame::Subject) = *subject;
        frame.slot(Frame::OwnReached) = old[Frame::OwnReached];
        frame.slot(Frame::CallReached) = old[Frame::CallReached];
        frame.slot(Frame::OwnOutcome) = *m_values.valueOf({Type::Kind::Text}, stored["outcomes"_L1][0]);
        frame.slot(Frame::CallOutcome) = *m_values.valueOf({Type::Kind::Text}, stored["outcomes"_L1][1]);
        const QList<ValueSymbol> locals = flow.parameters + flow.locals;
        for (const QJsonValue each : stored["locals"_L1].toArray()) {
            if (const ValueSymbol* local = m_values.symbolFor(locals, each.toArray()))
                frame.slot(local->slot) = m_values.valueOf(local->type, each[3]).value_or(local->initial);
        }
        if (!resume(frame, stored, *step, old)) {
            m_stranded << Tr::tr("“%1” begins step %2 again.").arg(nameIn(stored), step->label);
            frame.values.resize(routineOf(frame).initialValues.size());
            frame.next = flow.steps.value(step->id);
            frame.status = Frame::Status::Ready;
            frame.candidates.clear();
            frame.marked.clear();
            frame.wokenBy = -1;
        }
        return true;
    }

    /// Restores a frame to its place inside its step, if the step still has such a place.
    bool resume(Frame& frame, const QJsonObject& stored, const Step& step,
                const std::vector<engine::Value>& old)
    {
        const int depth = stored["depth"_L1].toInt();
        const std::optional<engine::Address> address = addressIn(*m_position.flowOf(frame), step.id, stored);
        if (!address || frame.status == Frame::Status::Faulted || depth < 0 || depth > std::ssize(old))
            return false;
        frame.next = *address;
        if (frame.status == Frame::Status::Waiting &&
            m_compiled.program.code[frame.next].op != engine::Op::Sleep)
            return false;
        frame.values.insert(frame.values.end(), old.end() - depth, old.end());
        return resumeCandidates(frame, stored.contains("point"_L1) ? depth : 0);
    }

    /// A wait or a call is found by its row. Anywhere else, the step's code must be unchanged up to there.
    std::optional<engine::Address> addressIn(const FlowSymbol& flow, StepId step,
                                             const QJsonObject& stored) const
    {
        if (const QJsonArray shape = stored["shape"_L1].toArray(); !shape.isEmpty()) {
            const engine::Address top = flow.steps.value(step);
            const engine::Address last =
                top + std::min(shape[0].toInt(), static_cast<int>(m_compiled.program.code.size()));
            const QString now = shapeOf(m_compiled.program, top, last);
            return !now.isEmpty() && now == shape[1].toString() ? std::optional(last) : std::nullopt;
        }
        const QJsonArray point = stored["point"_L1].toArray();
        for (const RestingPoint& each : flow.restingPoints) {
            if (each.step == step && each.row.value == point[0].toInteger(-1) &&
                each.ordinal == point[1].toInt() && each.stackDepth == stored["depth"_L1].toInt())
                return each.address;
        }
        return {};
    }

    /// `restingDepth` is the number of working values of a frame that waits for a call, and otherwise zero.
    bool resumeCandidates(Frame& frame, int restingDepth)
    {
        if (frame.candidates.empty() && frame.marked.empty())
            return true;
        const int table = siftedTableAt(m_compiled.program, *m_position.flowOf(frame), frame.next);
        bool areAllFound = table >= 0;
        const auto renumber = [&](engine::Value& record) {
            const auto now =
                areAllFound ? m_values.valueOf(recordType(table), rawJson(record)) : std::nullopt;
            areAllFound = now.has_value();
            record = now.value_or(engine::none);
        };
        for (engine::Candidate& candidate : frame.candidates)
            renumber(candidate.record);
        std::ranges::for_each(frame.marked, renumber);
        std::ranges::sort(frame.marked);
        // An effect for each record holds its position among them, and then the record.
        if (restingDepth >= 2)
            renumber(frame.values.end()[1 - restingDepth]);
        return areAllFound;
    }

    Position& m_position;
    const CompiledDesign& m_compiled;
    QStringList& m_stranded;
    ValueRestorer& m_values;
    bool m_sameProgram;
};

} // namespace

std::optional<Snapshot> Snapshot::read(const QByteArray& bytes)
{
    // qCompress() puts the length first.
    if (bytes.size() <= qsizetype{sizeof(quint32)} ||
        qFromBigEndian<quint32>(bytes.constData()) > largestSnapshot)
        return {};
    const QJsonObject root = QJsonDocument::fromJson(qUncompress(bytes)).object();
    return root.contains("revision"_L1) ? std::optional(Snapshot(root)) : std::nullopt;
}

int Snapshot::revision() const
{
    return m_root["revision"_L1].toInt();
}

bool Snapshot::knowsRenamedTrails() const
{
    return m_root.contains("renamed"_L1);
}

Restored Snapshot::restore(const std::shared_ptr<const CompiledDesign>& compiled, int revisionNumber) const
{
    Restored restored{Position(compiled, revisionNumber), {}};
    Position& position = restored.position;
    engine::State& state = position.machine.state();
    const QJsonArray turns = m_root["turns"_L1].toArray();
    for (qsizetype old = 0; old < turns.size(); ++old) {
        const int clock = indexOfId(compiled->symbols.clocks, idIn(turns[old][0]));
        // The main clock may have been only implied, and so have had no id.
        if (clock >= 0 || old == 0)
            state.turns[std::max(clock, 0)] = turns[old][1].toInteger();
    }
    ValueRestorer values(restored);
    const bool sameProgram = m_root["program"_L1].toString() == fingerprintOf(*compiled);
    values.restore(m_root, sameProgram);
    FrameRestorer(restored, values, sameProgram).restore(m_root["frames"_L1].toArray());
    for (const QJsonValue each : m_root["decoys"_L1].toArray()) {
        const engine::TrailId trail{each[0].toInt()};
        if (const auto flow = idIn<FlowId>(each[1]); compiled->secrets.events.contains(flow)) {
            position.decoys.insert(trail, flow);
            position.trailNames.insert(trail, each[2].toString());
        }
    }
    for (const QJsonValue each : m_root["passes"_L1].toArray())
        position.passCounts.insert({engine::TrailId{each[0].toInt()}, each[1].toInt()},
                                   {each[2].toInteger(), each[3].toInteger()});
    if (!m_root.contains("passes"_L1))
        markPassCountsUnknown(position);
    for (const QJsonValue each : m_root["orders"_L1].toArray())
        position.orders.insert(engine::TrailId{each[0].toInt()},
                               {each[1].toString(), each[2].toString(), each[3].toBool()});
    const QJsonArray renamed = m_root["renamed"_L1].toArray();
    for (const engine::TrailId trail : position.trailNames.keys()) {
        if (!knowsRenamedTrails() || renamed.contains(static_cast<int>(trail)))
            position.renamedTrails << trail;
    }
    state.lastTrail = engine::TrailId{m_root["last-trail"_L1].toInt()};
    state.focus = engine::TrailId{m_root["focus"_L1].toInt()};
    state.over = m_root["over"_L1].toBool();
    position.runsPhases = m_root["phases"_L1].toBool();
    const QJsonArray randomState = m_root["luck"_L1].toArray();
    position.randomState = {static_cast<std::uint32_t>(randomState[0].toInteger()),
                            randomState[1].toInteger(), randomState[2].toInteger()};
    return restored;
}

} // namespace clockmaker::game
