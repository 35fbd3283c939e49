#include "editor/design/canvas/clipboard.h"

#include "core/base/tr.h"
#include "core/edits/excerpt.h"
#include "core/formats/import/source.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/render/diagram/diagram_painter.h"
#include "editor/design/canvas/flow_edits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace clockmaker {
namespace {

constexpr int pasteGap = 40;
constexpr qreal sharpness = 2;
constexpr qreal longestPictureSide = 6000;

/// With every step where it is shown.
Design selectedExcerpt(const Stage& stage)
{
    const Movables parts = movablesOn(stage);
    Design excerpt =
        excerptOf(stage.document().design(), stage.flow(), {parts.steps.keys(), parts.annotations.keys()});
    if (!excerpt.flows.isEmpty())
        stage.pin(excerpt.flows.first());
    return excerpt;
}

void insertExcerpt(Stage& stage, const QString& description, Design excerpt, QPointF centre)
{
    // Its own diagram lays out whatever came without positions, and tells how much room it needs.
    Diagram shape;
    Flow& pasted = excerpt.flows.first();
    shape.show(excerpt, pasted.id);
    for (Step& step : pasted.steps)
        step.position = shape.boxOf(step.id)->area.topLeft().toPoint();
    const QRectF area = shape.bounds();
    const QRectF wanted = area.translated(stage.snapped(centre - area.center()));
    const QPoint offset =
        stage.snapped(stage.diagram().index().freePlaceNear(wanted, pasteGap) - area.topLeft());

    FlowParts parts;
    stage.document().edit(description, [&](Design& design) {
        const FlowId flow = stage.flow() ? stage.flow() : addFlow(design, displayName(pasted));
        stage.pin(*findById(design.flows, flow));
        parts = pasteExcerpt(design, flow, excerpt, offset);
    });
    stage.select(parts.steps, {}, parts.annotations);
    stage.viewport().bringIntoSight(area.translated(offset));
}

} // namespace

void copySelection(const Stage& stage)
{
    if (!stage.selectionArea().isNull())
        QGuiApplication::clipboard()->setText(QString::fromUtf8(writeDesign(selectedExcerpt(stage))));
}

bool clipboardNeedsImport()
{
    const QString text = QGuiApplication::clipboard()->text();
    const bool couldBeSource =
        text.contains(u'\n') || std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
    return couldBeSource && !importing::isDesignText(text);
}

void pasteOn(Stage& stage, QPointF centre)
{
    if (const Result<Design> excerpt = readExcerpt(QGuiApplication::clipboard()->text().toUtf8()))
        insertExcerpt(stage, Tr::tr("Paste"), *excerpt, centre);
    else
        stage.document().tell(excerpt.error().message);
}

void duplicateSelection(Stage& stage)
{
    if (const QRect area = stage.selectionArea(); !area.isNull())
        insertExcerpt(stage, Tr::tr("Duplicate"), selectedExcerpt(stage),
                      area.center() + QPoint(area.width() + pasteGap, 0));
}

void copyPicture(const Stage& stage)
{
    Design design = stage.document().design();
    Flow* flow = findById(design.flows, stage.flow());
    if (!flow)
        return;
    stage.pin(*flow);
    DiagramOptions options;
    if (!stage.selectionArea().isNull()) {
        const Movables parts = movablesOn(stage);
        // The zero id names no step, and keeps an empty set from meaning all.
        options.only = QSet<StepId>(parts.steps.keyBegin(), parts.steps.keyEnd()) << StepId();
        flow->annotations.removeIf(
            [&parts](const Annotation& each) { return !parts.annotations.contains(each.id); });
    }
    Diagram diagram(options);
    diagram.show(design, flow->id);

    const QRectF area =
        diagram.bounds().adjusted(-Theme::gutter, -Theme::gutter, Theme::gutter, Theme::gutter);
    const qreal scale = std::min(sharpness, longestPictureSide / std::max(area.width(), area.height()));
    QImage picture((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    const Theme theme = Theme::light();
    picture.fill(theme.card);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    DiagramPainter(theme).paint(painter, diagram, {}, {}, DiagramPainter::finishAt(scale));
    painter.end();
    QGuiApplication::clipboard()->setImage(picture);
    stage.document().tell(Tr::tr("The picture is on the clipboard."));
}

} // namespace clockmaker
