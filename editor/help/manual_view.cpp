#include "editor/help/manual_view.h"

#include "editor/help/manual.h"
#include "editor/kit/widgets/current_theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace clockmaker {
namespace {

/// Qt would scale a picture roughly, so each is given to it at the size at which it is shown.
void fitPictures(QTextDocument& document, int room, qreal density)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats()) {
            QTextImageFormat format = run.format.toImageFormat();
            const QImage whole = format.isValid() ? Manual::pictureAt(format.name()) : QImage();
            const int width = std::min(room, whole.width());
            if (whole.isNull() || qRound(format.width()) == width)
                continue;
            QImage shown = whole.scaledToWidth(qRound(width * density), Qt::SmoothTransformation);
            shown.setDevicePixelRatio(density);
            document.addResource(QTextDocument::ImageResource, format.name(), shown);
            format.setWidth(width);
            format.setHeight(qRound(shown.height() / density));
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + run.start);
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.setCharFormat(format);
        }
    }
}

} // namespace

ManualView::ManualView(const Manual& manual, QWidget* parent) : QTextBrowser(parent), m_manual(manual)
{
    setAccessibleName(tr("Page of the manual"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        QUrl target = link;
        if (target.path().isEmpty())
            target.setPath(address().path());
        visit(target);
    });
    // Qt rounds a table's columns up, which can make the page a little too wide. Only margin is lost.
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int overhang) {
        if (overhang > 0 && overhang < Theme::gutter)
            horizontalScrollBar()->setMaximum(0);
    });
    followTheme(this, [this](const Theme&) {
        if (m_present >= 0)
            returnTo(m_present);
    });
}

void ManualView::visit(const QUrl& address, const QString& marked)
{
    if (!m_manual.pageAt(address))
        return;
    if (address != this->address()) {
        if (m_present >= 0)
            m_visits[m_present].scroll = verticalScrollBar()->value();
        m_visits.resize(++m_present + 1);
    }
    m_visits[m_present] = {address, marked};
    setOutPage();
    scrollToPassage();
    emit moved();
}

void ManualView::backward()
{
    if (canGoBack())
        returnTo(m_present - 1);
}

void ManualView::forward()
{
    if (canGoForward())
        returnTo(m_present + 1);
}

QVariant ManualView::loadResource(int /*type*/, const QUrl& name)
{
    // Given nothing, Qt would go and look for a file of that name.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    const QImage picture = Manual::pictureAt(name);
    return picture.isNull() ? blank : picture;
}

void ManualView::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitColumn();
}

void ManualView::returnTo(qsizetype index)
{
    m_visits[m_present].scroll = verticalScrollBar()->value();
    m_present = index;
    setOutPage();
    verticalScrollBar()->setValue(m_visits[index].scroll);
    emit moved();
}

void ManualView::setOutPage()
{
    setExtraSelections({});
    readMarkdown(*document(), m_manual.pageAt(address())->markdown);
    styleManualPage(*document(), currentTheme());
    fitColumn();
    moveCursor(QTextCursor::Start);
    markWords(m_visits[m_present].marked);
    // Qt lays a long page out a little at a time, and until it has the scroll bar is too short.
    document()->documentLayout()->blockBoundingRect(document()->lastBlock());
    verticalScrollBar()->setMaximum(std::max(0, qRound(document()->size().height()) - viewport()->height()));
}

void ManualView::fitColumn()
{
    const int margin = std::max(2 * Theme::gutter, (viewport()->width() - currentTheme().scaled(800)) / 2);
    QTextFrameFormat frame = document()->rootFrame()->frameFormat();
    frame.setMargin(Theme::gutter + Theme::gap);
    frame.setLeftMargin(margin);
    frame.setRightMargin(margin);
    document()->rootFrame()->setFrameFormat(frame);
    fitPictures(*document(), std::max(1, viewport()->width() - (2 * margin)), devicePixelRatioF());
}

void ManualView::markWords(const QString& words)
{
    QTextCharFormat mark;
    mark.setBackground(currentTheme().caution.ink);
    mark.setForeground(currentTheme().onAccent);
    QList<ExtraSelection> marks;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found))
            marks << ExtraSelection{found, mark};
    }
    setExtraSelections(marks);
}

void ManualView::scrollToPassage()
{
    const QTextBlock heading = headingsByAnchor(*document()).value(address().fragment(), document()->begin());
    const auto topOf = [this](const QTextCursor& cursor) {
        return cursorRect(cursor).top() + verticalScrollBar()->value();
    };
    int top = heading == document()->begin() ? 0 : topOf(QTextCursor(heading)) - Theme::gutter;
    const QList<ExtraSelection> marks = extraSelections();
    const auto first = std::ranges::find_if(marks, [&heading](const ExtraSelection& mark) {
        return mark.cursor.position() > heading.position();
    });
    if (first != marks.end())
        top = std::max(top, topOf(first->cursor) - (viewport()->height() * 2 / 3));
    // Tab then goes to the links that are in view.
    setTextCursor(QTextCursor(heading));
    verticalScrollBar()->setValue(top);
}

} // namespace clockmaker
