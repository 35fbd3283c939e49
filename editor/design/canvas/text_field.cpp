#include "editor/design/canvas/text_field.h"

#include "core/base/tr.h"
#include "core/edits/links.h"
#include "core/model/lookup.h"
#include "core/render/diagram/diagram_painter.h"
#include "editor/kit/widgets/plain_text.h"

namespace clockmaker {
namespace {

using FieldKind = TextField::Kind;

/// Where a field's text is stored, or null.
QString* storeOf(Flow& flow, const TextField& field)
{
    if (Annotation* annotation = findById(flow.annotations, field.annotation))
        return &annotation->text;
    Step* step = findById(flow.steps, field.slot.step);
    if (!step)
        return nullptr;
    Row* row = findById(step->rows, field.slot.row);
    auto* roll = std::get_if<RollRule>(&step->rule);
    switch (field.kind) {
    case FieldKind::Title: return &step->title;
    case FieldKind::StepText: return &step->text.text;
    case FieldKind::Dice: return roll ? &roll->dice.text : nullptr;
    case FieldKind::Label: return row ? &row->label : nullptr;
    case FieldKind::RowText: return row ? &row->text.text : nullptr;
    case FieldKind::Condition: return row ? &row->when.text : nullptr;
    case FieldKind::Faces:
        if (row && row->faces.isEmpty())
            row->faces.resize(1);
        return row ? &row->faces.first().text : nullptr;
    case FieldKind::Destination:
    case FieldKind::Annotation: break;
    }
    return nullptr;
}

/// A grid has faces for each column, which are for the table editor.
bool hasPlainFaces(const Step& step)
{
    const auto* roll = std::get_if<RollRule>(&step.rule);
    return roll && roll->columns.isEmpty();
}

TextField mainField(const Step& step, const BoxLine& line)
{
    const Row* row = findById(step.rows, line.row);
    if (line.role == BoxLine::Role::Paragraph) {
        const bool inRow = row && step.text.isEmpty() && !row->text.isEmpty();
        return inRow ? TextField{FieldKind::RowText, {step.id, row->id}}
                     : TextField{FieldKind::StepText, {step.id}};
    }
    if (line.role != BoxLine::Role::Row || !row)
        return {FieldKind::Destination, line.slot};
    FieldKind kind = FieldKind::Label;
    if (row->label.isEmpty() && !row->when.isEmpty())
        kind = FieldKind::Condition;
    else if (row->label.isEmpty() && !row->text.isEmpty())
        kind = FieldKind::RowText;
    return {kind, {step.id, row->id}};
}

void writeDestination(Document& document, const Flow& flow, const JumpSlot& slot, const QString& label)
{
    const FlowId id = flow.id;
    const Target target = findTarget(flow, label);
    if (label.isEmpty())
        document.edit(Tr::tr("Remove a jump"), [&](Design& design) { unlink(design, id, slot); });
    else if (target.step)
        document.edit(Tr::tr("Link"), [&](Design& design) { link(design, id, slot, target); });
    else
        document.tell(Tr::tr("This flow has no step or row “%1”.").arg(label));
}

} // namespace

std::optional<TextField> fieldAt(const Hit& hit, QPointF point)
{
    if (hit.annotation)
        return TextField{.kind = FieldKind::Annotation, .annotation = hit.annotation};
    if (!hit.isOnBox())
        return std::nullopt;
    const DiagramBox& box = *hit.box;
    const Step& step = *box.step;
    const qreal x = point.x() - box.area.left();
    if (!hit.line) {
        const bool onDice = step.uses(RowField::Faces) && x >= box.shape.icon.left();
        return TextField{onDice ? FieldKind::Dice : FieldKind::Title, {step.id}};
    }
    const BoxLine& line = *hit.line;
    if (line.role == BoxLine::Role::Row && hasPlainFaces(step) && x < box.shapeOf(line).text.left())
        return TextField{FieldKind::Faces, {step.id, line.row}};
    return mainField(step, line);
}

std::optional<TextField> fieldOfSelection(const CanvasState& state)
{
    const Selection& selection = state.selection();
    if (const DiagramBox* box = state.selectedBox()) {
        const BoxLine* line = selection.row || state.marks().jump ? state.currentLine() : nullptr;
        return line ? mainField(*box->step, *line) : TextField{FieldKind::Title, {box->step->id}};
    }
    if (selection.annotations.size() == 1)
        return TextField{.kind = FieldKind::Annotation, .annotation = selection.annotations.first()};
    return std::nullopt;
}

QList<TextField> fieldsOf(const CanvasState& state, StepId step)
{
    const DiagramBox* box = state.diagram().boxOf(step);
    if (!box)
        return {};
    const StepKindInfo& info = kindInfo(box->step->kind());
    QList<TextField> fields{{FieldKind::Title, {step}}};
    if (info.hasOneRow)
        return fields << TextField{FieldKind::StepText, {step}};
    if (info.uses(RowField::Faces))
        fields.append({FieldKind::Dice, {step}});
    for (const Row& row : box->step->rows) {
        if (hasPlainFaces(*box->step))
            fields.append({FieldKind::Faces, {step, row.id}});
        fields.append({FieldKind::Label, {step, row.id}});
        if (info.testsRows())
            fields.append({FieldKind::Condition, {step, row.id}});
    }
    return fields;
}

QString promptFor(const TextField& field)
{
    switch (field.kind) {
    case FieldKind::Title: return Tr::tr("Title");
    case FieldKind::StepText:
    case FieldKind::RowText: return Tr::tr("What the player reads");
    case FieldKind::Dice: return Tr::tr("Dice");
    case FieldKind::Faces: return Tr::tr("Faces");
    case FieldKind::Label: return Tr::tr("A few words");
    case FieldKind::Condition: return Tr::tr("Condition, if any");
    case FieldKind::Destination: return Tr::tr("Go to which step?");
    case FieldKind::Annotation: break;
    }
    return Tr::tr("Type here");
}

QRectF areaOf(const CanvasState& state, const TextField& field)
{
    if (const Annotation* annotation = findById(state.diagram().flow().annotations, field.annotation))
        return annotation->kind == Annotation::Kind::Note ? QRectF(annotation->area)
                                                          : DiagramPainter::labelArea(*annotation);
    const DiagramBox* box = state.diagram().boxOf(field.slot.step);
    if (!box)
        return {};
    constexpr qreal inset = 3;
    constexpr qreal shortField = 72;
    const qreal right = box->area.width() - inset;
    QRectF area(QPointF(box->shape.title.left() - (2 * inset), inset),
                QPointF(right, Theme::stepHeaderHeight - inset));
    if (field.kind == FieldKind::Dice) {
        area.setLeft(right - shortField);
    } else if (field.kind != FieldKind::Title) {
        const auto line = std::ranges::find_if(box->content.lines, [&field](const BoxLine& each) {
            if (field.kind == FieldKind::Destination)
                return each.slot == field.slot;
            return field.kind == FieldKind::StepText || each.row == field.slot.row;
        });
        if (line == box->content.lines.end())
            return {};
        const BoxShape::Line& place = box->shapeOf(*line);
        area = QRectF(QPointF(place.text.left() - (2 * inset), place.area.top() - 1),
                      QPointF(right, place.area.top() + Theme::stepRowHeight + 1));
        if (line->isTab)
            area = place.area.adjusted(0, -inset, 0, inset);
        else if (field.kind == FieldKind::Faces)
            area = QRectF(inset, area.top(), shortField, area.height());
        else if (field.isParagraph())
            area.setSize({std::max(area.width(), 3 * shortField), 4 * Theme::stepRowHeight});
    }
    return area.translated(box->area.topLeft());
}

QString readField(const CanvasState& state, const TextField& field)
{
    if (field.kind == FieldKind::Destination) {
        const QList<BoxLine>& lines = state.diagram().boxOf(field.slot.step)->content.lines;
        const auto line = std::ranges::find(lines, field.slot, &BoxLine::slot);
        return line != lines.end() && line->link ? line->link->label : QString();
    }
    Flow flow = state.diagram().flow();
    const QString* store = storeOf(flow, field);
    return store ? *store : QString();
}

void writeField(Document& document, FlowId flow, const TextField& field, const QString& text)
{
    const Flow* present = findById(document.design().flows, flow);
    if (!present)
        return;
    if (field.kind == FieldKind::Destination) {
        writeDestination(document, *present, field.slot, text.trimmed());
        return;
    }
    document.edit(Tr::tr("Edit text"), [&](Design& design) {
        if (QString* store = storeOf(*findById(design.flows, flow), field))
            *store = field.isParagraph() ? text : onOneLine(text);
    });
}

} // namespace clockmaker
