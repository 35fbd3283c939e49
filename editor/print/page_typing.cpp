#include "editor/print/page_typing.h"

#include "core/edits/page_edits.h"
#include "core/edits/paper_words.h"
#include "core/model/lookup.h"
#include "core/render/diagram/text_measurer.h"
#include "core/render/theme/painting.h"
#include "editor/document/document.h"
#include "editor/print/box_placing.h"
#include "editor/print/page_preview.h"
#include "editor/print/words_editor.h"

#include <QPainter>

namespace clockmaker::print {
namespace {

constexpr int leastTypedPixels = 12;
/// The room for typing, in multiples of the size of the type.
constexpr int leastTypingRoom = 7;
constexpr int ampleTypingRoom = 16;

WordsEditor::Lines linesFor(std::optional<PageItem::Kind> kind)
{
    if (kind == PageItem::Kind::Key)
        return WordsEditor::Lines::List;
    return kind == PageItem::Kind::Note ? WordsEditor::Lines::Several : WordsEditor::Lines::One;
}

QString markupOf(const ShownWords& words)
{
    return QString(words.text).replace(u'{', QLatin1String("{{"));
}

/// A generated question is made from its row's condition, which a label for the arrow replaces.
void keepQuestion(Design& design, const ShownWords& question)
{
    const Place& place = question.address.owner.place;
    const Step* step = findStep(design, place.flow, place.step);
    if (step && step->title != question.text && !paperWordsAt(design, question.address))
        typeOver(design, question.address, {markupOf(question)});
}

} // namespace

PageTyping::PageTyping(Document& document, PagePreview& preview, const ChartHandles& handles)
    : QObject(&preview), m_document(document), m_preview(preview), m_handles(handles),
      m_editor(new WordsEditor(preview.viewport()))
{
    m_editor->setAccessibleName(tr("Words on the page"));
    connect(m_editor, &WordsEditor::finished, this, &PageTyping::finish);
    connect(m_editor, &WordsEditor::cancelled, this, &PageTyping::close);
    connect(m_editor, &WordsEditor::textChanged, preview.viewport(), qOverload<>(&QWidget::update));
    connect(&preview, &PagePreview::moved, this, &PageTyping::placeEditor);
}

QString PageTyping::hint() const
{
    switch (m_editor->lines()) {
    case WordsEditor::Lines::List: return tr("Type one entry on each line. Press Enter twice to finish.");
    case WordsEditor::Lines::Several:
        return tr("Ctrl+B for bold, Shift+Enter for a new line, Enter to finish.");
    case WordsEditor::Lines::One: break;
    }
    return tr("Ctrl+B for bold, Enter to finish, Tab for the next words, Esc to cancel.");
}

void PageTyping::open(const ShownWords& words)
{
    Target target{words};
    finish(0);
    target.role = roleOfWordsIn(*m_preview.booklet(), target.words);
    const PaperAddress address = target.words.address;
    const PageItem* item = findPageItem(m_document.design(), address.owner.place.item);
    // An item has one text, however many pieces it is printed in.
    if (const auto box = item && target.words.box ? m_handles.box(*target.words.box) : std::nullopt)
        target.words.area = box->area;
    const std::optional<Text> stored = paperWordsAt(m_document.design(), address);
    const QString markup = stored ? stored->text : markupOf(target.words);
    begin(target, markup, item ? std::optional(item->kind) : std::nullopt);
}

void PageTyping::openNewItem(PageItem::Kind kind, const PageArea& where, const std::optional<BoxPlace>& place)
{
    finish(0);
    begin({.words = {where, {}, {}},
           .newItem = kind,
           .place = place,
           .role = kind == PageItem::Kind::Title ? TextRole::Heading : TextRole::Body},
          {}, kind);
}

void PageTyping::begin(Target target, const QString& markup, std::optional<PageItem::Kind> kind)
{
    m_editor->start(markup, linesFor(kind));
    m_editor->setPlaceholderText(tr("Type here"));
    target.before = m_editor->markup();
    m_target = target;
    placeEditor();
    if (!m_preview.viewport()->rect().contains(m_editor->geometry()))
        m_preview.scrollIntoView(m_editor->geometry());
    m_editor->show();
    m_editor->setFocus();
    emit opened(target.words.box);
}

void PageTyping::placeEditor()
{
    if (!m_target)
        return;
    const QTransform toView = m_preview.transformOf(m_target->words.page);
    const int pixels =
        std::max(leastTypedPixels, qRound(diagramFont(m_target->role).pixelSize() * toView.m11()));
    QRect area = toView.mapRect(m_target->words.area).toAlignedRect();
    const std::optional<ShownBox> box =
        m_target->words.box ? m_handles.box(*m_target->words.box) : std::nullopt;
    const int inBox = box ? qRound(toView.mapRect(box->area).right()) - area.left() - pixels : area.width();
    area.setWidth(std::max(area.width() + (pixels / 2),
                           std::clamp(inBox, leastTypingRoom * pixels, ampleTypingRoom * pixels)));
    area.moveRight(std::min(area.right(), qRound(m_preview.areaOf(m_target->words.page).right())));
    m_editor->cover(area, pixels);
}

void PageTyping::followPages()
{
    m_typed.clear();
    if (!m_target || m_target->newItem)
        return;
    const auto same =
        std::ranges::find_if(m_handles.words(), [&typed = m_target->words](const ShownWords& words) {
            return words.address == typed.address && words.box == typed.box;
        });
    if (same == m_handles.words().end())
        return;
    m_target->words.page = same->page;
    m_target->words.area.moveTopLeft(same->area.topLeft());
    placeEditor();
}

void PageTyping::paint(QPainter& painter) const
{
    for (const Typed& typed : m_typed)
        painter.drawPixmap(m_preview.transformOf(typed.page).mapRect(typed.area).toRect(), typed.picture);
    if (m_target)
        paintBox(painter, m_editor->geometry().adjusted(-2, -2, 2, 2), 3, {}, Theme::light().accent.ink, 2);
}

void PageTyping::finish(int step)
{
    if (!m_target)
        return;
    const Target target = *m_target;
    const QString markup = m_editor->markup();
    close();
    if (markup != target.before)
        store(target, markup);
    if (step != 0 && !target.newItem)
        openNext(target.words, step);
}

void PageTyping::store(const Target& target, const QString& markup)
{
    const int page = target.words.page;
    m_editor->moveCursor(QTextCursor::Start);
    m_editor->setPlaceholderText({});
    m_typed << Typed{{page, m_preview.transformOf(page).inverted().mapRect(QRectF(m_editor->geometry()))},
                     m_editor->grab()};
    if (!target.newItem) {
        m_document.edit(tr("Type on the page"), [&](Design& design) {
            if (const std::optional<ShownWords> question = m_handles.questionOf(target.words))
                keepQuestion(design, *question);
            typeOver(design, target.words.address, {markup});
        });
        return;
    }
    const PageItem item{.kind = *target.newItem, .text = {markup}};
    BoxKey added;
    m_document.edit(tr("Add to the page"), [&](Design& design) {
        if (target.place)
            holdBoxes(design, m_handles);
        added = addPageItem(design, item, target.place);
    });
    emit itemAdded(added);
}

void PageTyping::close()
{
    m_target.reset();
    if (m_editor->window()->focusWidget() == m_editor)
        m_preview.setFocus();
    m_editor->hide();
    emit closed();
}

void PageTyping::openNext(const ShownWords& from, int step)
{
    const QList<ShownWords>& all = m_handles.words();
    const auto isSame = [&from](const ShownWords& words) {
        return words.address == from.address && words.box == from.box;
    };
    const auto here = std::ranges::find_if(all, isSame);
    if (here == all.end())
        return;
    for (qsizetype index = here - all.begin(); index >= 0 && index < all.size(); index += step) {
        if (!isSame(all[index]) && !all[index].text.isEmpty()) {
            open(all[index]);
            return;
        }
    }
}

} // namespace clockmaker::print
