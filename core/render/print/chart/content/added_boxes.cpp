#include "core/render/print/chart/content/added_boxes.h"

#include "core/render/print/chart/content/canvas_boxes.h"
#include "core/render/print/chart/content/joined_words.h"

namespace clockmaker::print {
namespace {

const Paper& paperOfPage(const BoxList& boxes, const Flow* flow)
{
    return flow ? *flow->paper : *boxes.printed().design().paper;
}

bool opensPage(const PageItem& item)
{
    return item.kind == PageItem::Kind::Title || item.kind == PageItem::Kind::Key;
}

void addPageItem(BoxList& boxes, const PageItem& item, int frame)
{
    const Place place{.item = item.id};
    const QString markup = briefText(boxes.printed(), item.text);
    const auto wordsOf = [&place](const QString& text) {
        return ChartWords{.text = fromBoldMarkup(text), .address = PaperAddress{{place}}, .isOwn = true};
    };
    ChartBox box{.key = {place}, .parent = frame, .picture = boxes.pictureNamed(item.picture)};
    switch (item.kind) {
    case PageItem::Kind::Title:
        box.shape = ChartBox::Shape::Title;
        box.title = wordsOf(markup);
        break;
    case PageItem::Kind::Key:
        box.shape = ChartBox::Shape::Key;
        for (const QString& entry : item.text.text.split(u'\n', Qt::SkipEmptyParts))
            box.lines << ChartLine{.when = wordsOf(briefText(boxes.printed(), {entry}))};
        break;
    case PageItem::Kind::Note:
    case PageItem::Kind::Picture:
        box.shape = item.kind == PageItem::Kind::Note ? ChartBox::Shape::Note : ChartBox::Shape::Picture;
        box.lead = wordsOf(markup);
        break;
    }
    boxes.add(box, item.places);
}

} // namespace

void addOpeningItems(BoxList& boxes, const Flow* flow, int frame)
{
    for (const PageItem& item : paperOfPage(boxes, flow).items) {
        if (opensPage(item))
            addPageItem(boxes, item, frame);
    }
}

void addClosingItems(BoxList& boxes, const Flow* flow, int frame)
{
    const Paper& paper = paperOfPage(boxes, flow);
    for (const PageItem& item : paper.items) {
        if (!opensPage(item))
            addPageItem(boxes, item, frame);
    }
    if (!boxes.printed().settings().notes)
        return;

    QStringList notes{flow ? flow->note : boxes.printed().design().note};
    for (const Annotation& annotation :
         flow && !followsCanvas(boxes.printed(), *flow) ? flow->annotations : QList<Annotation>())
        notes << annotation.text;
    notes.removeAll(QString());
    if (!notes.isEmpty()) {
        boxes.add({.shape = ChartBox::Shape::Note,
                   .key = {{flow ? flow->id : FlowId()}, static_cast<int>(FlowPart::Note)},
                   .parent = frame,
                   .lead = {plainWords(notes.join(u'\n'))}},
                  paper.places);
    }
}

} // namespace clockmaker::print
