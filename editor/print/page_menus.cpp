#include "editor/print/page_menus.h"

#include "core/analysis/paper/paper_stamps.h"
#include "core/edits/page_edits.h"
#include "core/edits/paper_words.h"
#include "core/edits/pictures.h"
#include "core/render/print/chart/edits/box_snapping.h"
#include "editor/document/document.h"
#include "editor/kit/fields/picture_choice.h"
#include "editor/kit/widgets/plain_text.h"
#include "editor/print/box_placing.h"
#include "editor/print/page_editor.h"
#include "editor/print/page_typing.h"

#include <QMenu>

namespace clockmaker::print {
namespace {

QString invitationToWrite(Paper::Slot slot)
{
    switch (slot) {
    case Paper::Slot::Title: return PageMenus::tr("Add a heading");
    case Paper::Slot::Lead: return PageMenus::tr("Add a line under the heading");
    case Paper::Slot::Dice: return PageMenus::tr("Add dice to the heading");
    case Paper::Slot::When: return PageMenus::tr("Add a condition");
    case Paper::Slot::Result: return PageMenus::tr("Add a result");
    case Paper::Slot::Next: return PageMenus::tr("Add words before the jump");
    case Paper::Slot::Footnote: break;
    }
    return PageMenus::tr("Add a footnote");
}

qreal millimetresForNew(PageItem::Kind kind)
{
    switch (kind) {
    case PageItem::Kind::Title:
    case PageItem::Kind::Key: return 90;
    case PageItem::Kind::Note: return 60;
    case PageItem::Kind::Picture: break;
    }
    return 40;
}

/// Other boxes stand for something that the chart cannot do without, such as where a flow begins.
bool canBeLeftOut(const BoxKey& box)
{
    return box.part == 0 && !box.owner.row && (box.owner.step || box.owner.item);
}

/// Somewhere to type a footnote, under the words of a step or a row that has none.
std::optional<ShownWords> newFootnoteFor(ShownWords words, const ChartHandles& handles)
{
    words.address.slot = Paper::Slot::Footnote;
    const PaperOwner& owner = words.address.owner;
    if (!owner.place.step || owner.inner != PaperOwner::Inner::None ||
        std::ranges::count(handles.words(), words.address, &ShownWords::address) > 0)
        return {};
    words.text.clear();
    words.area = {words.area.bottomLeft(), QSizeF(0, 0)};
    return words;
}

void useGeneratedWords(Design& design, const QList<ShownWords>& words)
{
    for (const ShownWords& some : words) {
        if (!findPageItem(design, some.address.owner.place.item))
            setPaperWords(design, some.address, {});
    }
}

} // namespace

PageMenus::PageMenus(Document& document, PageEditor& editor)
    : QObject(&editor), m_document(document), m_editor(editor), m_add(new QMenu(&editor)),
      m_reset(new QMenu(&editor))
{
    connect(m_add, &QMenu::aboutToShow, this, [this] { fillAddMenu(m_add); });
    connect(m_reset, &QMenu::aboutToShow, this, [this] { fillResetMenu(m_reset); });
    connect(&editor, &PageEditor::menuRequested, this, &PageMenus::showContextMenu);
    connect(&editor, &PageEditor::removalRequested, this, &PageMenus::removeSelection);
}

void PageMenus::offer(QMenu* menu, const QString& text, const Edit& edit, const QString& whenDone)
{
    Design trial = m_document.design();
    edit(trial);
    QAction* action = menu->addAction(plainMenuText(text), this, [this, text, edit, whenDone] {
        m_document.edit(text, edit);
        if (!whenDone.isEmpty())
            m_document.tell(whenDone);
    });
    action->setEnabled(trial != m_document.design());
}

void PageMenus::fillAddMenu(QMenu* menu)
{
    menu->clear();
    menu->addAction(tr("Add a title"), this, [this] { addItem(PageItem::Kind::Title); });
    menu->addAction(tr("Add a note"), this, [this] { addItem(PageItem::Kind::Note); });
    //: A strip that explains the levels or symbols on a chart.
    menu->addAction(tr("Add a key"), this, [this] { addItem(PageItem::Kind::Key); });
    menu->addAction(tr("Add a picture…"), this, [this] { addItem(PageItem::Kind::Picture); });
    menu->addSeparator();
    for (const LeftOutPart& part : partsLeftOut(m_document.design()))
        offer(menu, tr("Bring back: %1").arg(part.description),
              [owner = part.owner](Design& design) { setLeftOut(design, owner, false); });
}

void PageMenus::fillResetMenu(QMenu* menu)
{
    menu->clear();
    const std::optional<ShownBox> box = m_editor.selectedBox();
    const ChartHandles& handles = m_editor.handles();
    offer(menu, tr("Reset this box’s place, size and words"),
          [box, words = box ? handles.wordsOf(box->key) : QList<ShownWords>()](Design& design) {
              if (box)
                  resetPlace(design, box->key);
              useGeneratedWords(design, words);
          });
    offer(menu, tr("Reset every box’s place and size"), resetLayout,
          tr("The chart is arranged automatically again. Your words and additions are kept."));
    QList<PaperOwner> shown;
    for (const ShownWords& words : handles.words())
        shown << words.address.owner;
    offer(
        menu, tr("Reset the whole chart: places, words and additions"),
        [shown](Design& design) { resetChart(design, shown); },
        tr("Your places, words and additions are gone from this chart, and what you left off is back. Undo "
           "restores them."));
}

void PageMenus::showContextMenu(QPoint onScreen)
{
    auto* menu = new QMenu(&m_editor);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    const std::optional<ShownBox> box = m_editor.selectedBox();
    if (m_editor.clickedRoom() || (!box && !m_editor.clickedWords()))
        fillAddMenu(menu);
    menu->addSeparator();
    if (box) {
        offerWords(menu, m_editor.handles().wordsOf(box->key));
        offerPages(menu, *box);
        offer(menu, tr("Reset its place and size"),
              [key = box->key](Design& design) { resetPlace(design, key); });
        menu->addSeparator();
        offerRemoval(menu, *box);
    } else {
        QList<ShownWords> head = m_editor.handles().words();
        const std::optional<ShownWords>& clicked = m_editor.clickedWords();
        const int page = clicked ? clicked->page : m_editor.currentPage();
        head.removeIf([page](const ShownWords& words) { return words.box || words.page != page; });
        offerWords(menu, head);
    }
    menu->popup(onScreen);
}

void PageMenus::offerWords(QMenu* menu, const QList<ShownWords>& words)
{
    if (words.isEmpty())
        return;
    const auto offerTyping = [&](const QString& text, const ShownWords& some) {
        menu->addAction(text, this, [this, some] { m_editor.typing().open(some); });
    };
    const std::optional<ShownWords>& clicked = m_editor.clickedWords();
    if (clicked)
        offerTyping(tr("Type over these words"), *clicked);
    if (clicked && m_editor.isStale(*clicked))
        offer(menu, tr("The words are still right"), [address = clicked->address](Design& design) {
            stampClaim(design, address.owner, address.slot);
        });
    // Each kind of empty words is offered once: for the line that was clicked, or else for the box as a
    // whole.
    QList<Paper::Slot> offered;
    for (const PaperOwner& owner :
         {clicked.value_or(words.first()).address.owner, words.first().address.owner}) {
        for (const ShownWords& some : words) {
            if (some.text.isEmpty() && some.address.owner == owner && !offered.contains(some.address.slot)) {
                offered << some.address.slot;
                offerTyping(invitationToWrite(some.address.slot), some);
            }
        }
    }
    if (const auto footnote = newFootnoteFor(clicked.value_or(words.first()), m_editor.handles()))
        offerTyping(invitationToWrite(Paper::Slot::Footnote), *footnote);
    if (clicked)
        offer(menu, tr("Use the generated words here"),
              [some = *clicked](Design& design) { useGeneratedWords(design, {some}); });
    offer(menu,
          words.first().box ? tr("Use the generated words in this box") : tr("Use the generated heading"),
          [words](Design& design) { useGeneratedWords(design, words); });
    menu->addSeparator();
}

void PageMenus::offerPages(QMenu* menu, const ShownBox& box)
{
    const ChartHandles& handles = m_editor.handles();
    QMenu* pages = menu->addMenu(tr("Move to page"));
    for (int page = handles.firstPage(); page <= handles.lastPage() + 1; ++page) {
        const bool isNew = !handles.hasPage(page);
        PageArea to{page, box.area};
        if (isNew)
            to.area.moveTop(m_editor.booklet()->body.top());
        const QString text = isNew ? tr("A new page") : tr("Page %1").arg(page + 1);
        QAction* action = pages->addAction(text, this, [this, box, to] {
            m_editor.moveBox(m_editor.handles().box(box.key).value_or(box), to);
            m_editor.selectWhenComposed(box.key);
        });
        action->setEnabled(page != box.page);
    }
}

void PageMenus::offerRemoval(QMenu* menu, const ShownBox& box)
{
    if (findPageItem(m_document.design(), box.key.owner.item)) {
        menu->addAction(tr("Delete"), this, &PageMenus::removeSelection);
        return;
    }
    if (const std::optional<ShownWords>& clicked = m_editor.clickedWords()) {
        const PaperOwner line = clicked->address.owner;
        if (line != PaperOwner{box.key.owner} && line.inner != PaperOwner::Inner::Jump)
            menu->addAction(tr("Leave this line off the chart"), this, [this, line] { leaveOut(line); });
    }
    if (canBeLeftOut(box.key))
        menu->addAction(tr("Leave this box off the chart"), this, &PageMenus::removeSelection);
}

void PageMenus::addItem(PageItem::Kind kind)
{
    const ChartHandles& handles = m_editor.handles();
    if (handles.isEmpty())
        return;
    const std::optional<PageArea> clicked = m_editor.clickedRoom();
    // With no click to go by, the words are typed in the middle of the view.
    const int page = clicked ? clicked->page : m_editor.currentPage();
    QRectF area(0, 0, handles.unitsOf(millimetresForNew(kind)), handles.unitsOf(5));
    if (clicked)
        area.moveTopLeft(clicked->area.topLeft());
    else
        area.moveCenter(
            m_editor.transformOf(page).inverted().map(QRectF(m_editor.viewport()->rect()).center()));
    const PageArea where{page, BoxSnapping{m_editor.booklet()->body}.moved(area).area};
    const auto place = clicked ? std::optional(handles.placeOf(where)) : std::nullopt;
    if (kind != PageItem::Kind::Picture) {
        m_editor.typing().openNewItem(kind, where, place);
        return;
    }
    const std::optional<Picture> picture = askForPicture(m_document, &m_editor);
    if (!picture)
        return;
    BoxKey added;
    m_document.edit(tr("Add a picture"), [&](Design& design) {
        if (place)
            holdBoxes(design, handles);
        added = addPageItem(design, {.kind = kind, .picture = addPicture(design, *picture)}, place);
    });
    m_editor.selectWhenComposed(added);
    m_editor.setFocus();
}

void PageMenus::removeSelection()
{
    const std::optional<ShownBox> box = m_editor.selectedBox();
    if (!box)
        return;
    const Place owner = box->key.owner;
    if (findPageItem(m_document.design(), owner.item))
        m_document.edit(tr("Delete from the page"),
                        [owner](Design& design) { removePageItem(design, owner.item); });
    else if (canBeLeftOut(box->key))
        leaveOut({owner});
    else
        m_document.tell(tr("This box cannot be left off the chart."));
}

void PageMenus::leaveOut(const PaperOwner& part)
{
    m_document.edit(tr("Leave off the chart"), [&part](Design& design) { setLeftOut(design, part, true); });
    m_document.tell(tr("It is left off the chart, but is still a rule. The Add menu brings it back."));
}

} // namespace clockmaker::print
