#include "core/render/print/chart/content/section_boxes.h"

#include "core/base/tr.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/step_drawing.h"

namespace clockmaker::print {
namespace {

/// The only box of a section need not say again what it is.
void dropRepeatedTitle(ChartBox& box, const ChartBox& section)
{
    const bool saysMore = !box.lead.isEmpty() || !box.lines.isEmpty();
    if (saysMore && !box.title.isOwn && box.title.footnote.isEmpty() && box.number.isEmpty() &&
        wordsIn(withoutStyle(box.title.text)) == wordsIn(withoutStyle(section.title.text)))
        box.title.text.clear();
}

class SectionDrawing {
public:
    SectionDrawing(BoxList& boxes, const SectionPlan& section) : m_boxes(boxes), m_section(section)
    {
        for (const StepPlan& step : section.steps)
            m_steps.insert(step.step->id, &step);
        for (const StepPlan& step : section.steps) {
            m_bodies[m_steps.contains(step.loop) ? step.loop : StepId()] << &step;
            forEachBranch(step, [this](const Branch& branch) { noteJumps(branch.ways); });
            for (const RowPlan& row : step.rows)
                noteJumps(row.otherwise.value_or(QList<Way>()));
        }
        for (const Target& target : section.start)
            m_entered << target.row;
    }

    void draw(int frame, bool isAlone)
    {
        const int first = m_boxes.size();
        m_pending << Body{{}, frame, m_section.start.value(0).step};
        while (!m_pending.isEmpty())
            drawBody(m_pending.takeFirst());
        if (m_boxes.size() == first)
            return;
        if (m_section.steps.size() == 1 && m_arrivals.isEmpty())
            m_boxes[first].number.clear();
        dropIdleNumbers(first);
        if (frame < 0)
            m_boxes[first].flow = m_section.flow->id;
        else if (m_boxes.size() == first + 1)
            dropRepeatedTitle(m_boxes[first], m_boxes[frame]);

        const Target start = m_section.start.value(0);
        if (m_section.start.size() > 1 || start.row || m_arrivals.contains(start.step) ||
            (isAlone && m_boxes[first].shape == ChartBox::Shape::Question))
            addStart(frame, first);
    }

private:
    struct Body {
        StepId loop;
        int frame = -1;
        StepId first;
    };

    void noteJumps(const QList<Way>& ways)
    {
        for (const Way& way : ways) {
            for (const Target& target : way.to) {
                ++m_arrivals[target.step];
                m_entered << target.row;
            }
        }
    }

    /// A number with no title beside it is there only for a chip or a text to name.
    void dropIdleNumbers(int first)
    {
        for (int index = first; index < m_boxes.size(); ++index) {
            ChartBox& box = m_boxes[index];
            if (box.number.isEmpty() || !box.title.isEmpty())
                continue;
            const StepPlan* loop = m_steps.value(m_steps.value(box.step, &m_section.steps.first())->loop);
            const bool opensPass =
                loop && loop->pass.leadsStraightOn() && loop->pass.targets() == QList<Target>{{box.step}};
            if (box.step && m_arrivals.value(box.step) == (opensPass ? 1 : 0) &&
                m_section.start.size() == 1 &&
                std::ranges::count(m_boxes.printed().position().compiled->usages, box.step, &Usage::step) ==
                    0)
                box.number.clear();
        }
    }

    void drawBody(const Body& body)
    {
        QList<const StepPlan*> steps = m_bodies.take(body.loop);
        std::ranges::stable_partition(steps,
                                      [&body](const StepPlan* step) { return step->step->id == body.first; });
        for (const StepPlan* step : std::as_const(steps)) {
            StepDrawing drawing(m_boxes, *step, body.frame, m_entered);
            if (step->pass.ways.isEmpty() && !m_bodies.contains(step->step->id)) {
                drawing.draw();
                continue;
            }
            QList<const StepPlan*> inner;
            const StepPlan* last = step;
            while (const StepPlan* next = onlyLoopIn(*last)) {
                inner << next;
                last = next;
            }
            m_pending << Body{last->step->id, drawing.drawBand(inner), last->pass.targets().value(0).step};
        }
    }

    /// The loop that is all that a pass of `outer` does, or null.
    const StepPlan* onlyLoopIn(const StepPlan& outer) const
    {
        const QList<const StepPlan*> body = m_bodies.value(outer.step->id);
        if (body.size() != 1 || !outer.pass.isSilent() || !outer.pass.leadsStraightOn())
            return nullptr;
        const StepPlan& inner = *body.first();
        const Branch& closing = inner.rows.first().branch;
        const bool hasPreface = !inner.calls.isEmpty() || !inner.step->picture.isEmpty() ||
                                (!inner.step->effects.isEmpty() && !inner.words.lead.isEmpty());
        const bool isAll = outer.pass.targets() == QList<Target>{{inner.step->id}} &&
                           m_arrivals.value(inner.step->id) == 1 && closing.isSilent() &&
                           closing.ways.isEmpty();
        return isAll && !hasPreface && !inner.pass.ways.isEmpty() ? &inner : nullptr;
    }

    void addStart(int frame, int before)
    {
        const Flow& flow = *m_section.flow;
        const ChartWords title = wordsFor(m_boxes.printed(), *flow.paper, {{{flow.id}}, Paper::Slot::Next},
                                          plainWords(Tr::tr("Start")));
        if (title.isEmpty())
            return;
        const int box = m_boxes.add({.shape = ChartBox::Shape::Start,
                                     .key = {{flow.id}, static_cast<int>(FlowPart::Start)},
                                     .parent = frame,
                                     .title = title,
                                     .exits = m_boxes.exitsTo(m_section.start)},
                                    flow.paper->places);
        m_boxes.putBefore(box, before);
    }

    BoxList& m_boxes;
    const SectionPlan& m_section;
    QHash<StepId, const StepPlan*> m_steps;
    QHash<StepId, QList<const StepPlan*>> m_bodies; ///< By loop. Those that are in none are under zero.
    QHash<StepId, int> m_arrivals;                  ///< How many jumps lead to each step.
    QSet<RowId> m_entered;
    QList<Body> m_pending;
};

} // namespace

void addSectionBoxes(BoxList& boxes, const SectionPlan& section, int frame, bool isAlone)
{
    SectionDrawing(boxes, section).draw(frame, isAlone);
}

} // namespace clockmaker::print
