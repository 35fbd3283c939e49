#include "editor/kit/fields/picker_popup.h"

#include "editor/kit/fields/picker_lines.h"
#include "editor/kit/fields/picker_search.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/plain_text.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace clockmaker {
namespace {

constexpr int mostListed = 400;
constexpr int mostInSight = 12;
constexpr int lineMargins = 40; ///< The frame, the padding and the scroll bar.

} // namespace

void PickerPopup::open(QWidget* anchor, PickerOptions options, const QString& typed, const QRect& area)
{
    (new PickerPopup(anchor, std::move(options), area.isNull() ? anchor->rect() : area))->present(typed);
}

void PickerPopup::ask(QWidget* anchor, Creator creator)
{
    open(anchor, {.creators = {std::move(creator)}});
}

PickerPopup::PickerPopup(QWidget* anchor, PickerOptions options, const QRect& area)
    : QFrame(anchor, Qt::Popup), m_options(std::move(options)),
      m_anchorArea(anchor->mapToGlobal(area.topLeft()), area.size()), m_words(new QLineEdit),
      m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(QFrame::StyledPanel);
    m_words->setAccessibleName(tr("Search"));
    m_words->installEventFilter(this);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    makeTitlesDistinct(m_options.existing);
    m_width = neededWidth();

    Label* prompt = m_options.prompt.isEmpty() ? nullptr : paragraph(m_options.prompt, TextRole::Strong);
    if (prompt) {
        prompt->setContentsMargins(padding(Theme::smallGap));
        m_words->setAccessibleDescription(m_options.prompt);
    }
    setLayout(vbox({prompt, m_words, m_list}, Theme::smallGap, padding(Theme::smallGap)));
    connect(m_words, &QLineEdit::textEdited, this, &PickerPopup::fill);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { take(index.row()); });
}

void PickerPopup::present(const QString& typed)
{
    m_words->setText(typed);
    fill();
    show();
    m_words->setFocus();
    // An editor that this has finished may have passed the focus to its view, whose shortcuts would take
    // Enter.
    if (!m_words->hasFocus())
        m_words->setFocus();
    m_list->scrollToItem(m_list->currentItem());
}

void PickerPopup::replaceWith(PickerOptions options, QList<PickerOptions> earlier)
{
    close();
    QWidget* anchor = parentWidget();
    const QRect area(anchor->mapFromGlobal(m_anchorArea.topLeft()), m_anchorArea.size());
    auto* next = new PickerPopup(anchor, std::move(options), area);
    next->m_earlier = std::move(earlier);
    next->present({});
}

void PickerPopup::finish(const std::function<void()>& action)
{
    close();
    const std::shared_ptr<OptionSource> sequel = m_options.sequel;
    action();
    if (const OptionSource next = sequel ? std::exchange(*sequel, {}) : OptionSource())
        replaceWith(next(), m_earlier << m_options);
}

int PickerPopup::neededWidth() const
{
    const Theme& theme = currentTheme();
    const QFontMetrics metrics(theme.font());
    int widest = metrics.horizontalAdvance(m_options.prompt);
    for (const PickerOption& option : m_options.existing.mid(0, mostListed))
        widest = std::max(widest, metrics.horizontalAdvance(option.title));
    const int wanted = std::clamp(widest + theme.scaled(lineMargins), theme.scaled(300), theme.scaled(440));
    return std::max(m_anchorArea.width(), wanted);
}

bool PickerPopup::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QCoreApplication::sendEvent(m_list, event); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: take(m_list->currentRow()); return true;
    case Qt::Key_Backspace:
        if (m_earlier.isEmpty() || !m_words->text().isEmpty() ||
            static_cast<QKeyEvent*>(event)->isAutoRepeat())
            return false;
        if (m_earlier.last().rewind)
            m_earlier.last().rewind();
        replaceWith(m_earlier.last(), m_earlier.first(m_earlier.size() - 1));
        return true;
    default: return false;
    }
}

void PickerPopup::fill()
{
    const QString words = m_words->text().simplified();
    m_list->clear();
    m_handlers.clear();
    if (m_options.existing.isEmpty() && m_options.creators.size() == 1)
        m_words->setPlaceholderText(tr("Type it, then press Enter"));
    else
        m_words->setPlaceholderText(m_options.creators.isEmpty() ? tr("Search")
                                                                 : tr("Search, or name a new one"));

    // What can be made comes first until something is typed, so that a long list does not hide it.
    if (words.isEmpty())
        addCreators(words, false);
    const bool hasExactMatch = addOptions(words);
    if (!words.isEmpty())
        addCreators(words, !hasExactMatch);
    if (m_handlers.isEmpty()) {
        (new QListWidgetItem(tr("Nothing to pick"), m_list))->setFlags(Qt::NoItemFlags);
        m_handlers.emplaceBack();
    } else if (m_list->currentRow() < 0) {
        m_list->setCurrentRow(0);
    }
    place();
    m_list->scrollToItem(m_list->currentItem());
}

bool PickerPopup::addOptions(const QString& words)
{
    const PickerMatches matches = searchOptions(m_options.existing, words);
    QString group;
    bool listsCurrent = false;
    for (const PickerOption* match : matches.options) {
        const PickerOption& option = *match;
        const bool isStart = words.isEmpty() && option.current && !std::exchange(listsCurrent, true);
        if (m_list->count() >= mostListed && !isStart)
            continue;
        if (option.group != std::exchange(group, option.group) && !group.isEmpty()) {
            auto* heading = new QListWidgetItem(group, m_list);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(currentTheme().font(TextRole::Section));
            heading->setForeground(currentTheme().secondaryText);
            m_handlers.emplaceBack();
        }
        auto* item = new QListWidgetItem(option.title, m_list);
        item->setToolTip(plainToolTip(option.title));
        if (option.current)
            item->setFont(currentTheme().font(TextRole::Strong));
        m_handlers << [this, choose = option.choose] { finish(choose); };
        if (match == matches.options.first() || isStart)
            m_list->setCurrentItem(item);
    }
    return matches.isExact;
}

void PickerPopup::addCreators(const QString& words, bool mayBeCurrent)
{
    for (const Creator& creator : std::as_const(m_options.creators)) {
        if (words.isEmpty() ? !creator.isListedAtFirst : creator.accepts && !creator.accepts(words))
            continue;
        const QString title =
            words.isEmpty() ? tr("%1…").arg(creator.title) : tr("%1 “%2”").arg(creator.title, words);
        auto* item = new QListWidgetItem(themedIcon("plus", Tone::Accent), title, m_list);
        item->setForeground(currentTheme().accent.ink);
        if (mayBeCurrent && creator.takesAsTyped && creator.takesAsTyped(words))
            m_list->setCurrentItem(item);
        m_handlers << [this, creator, words] {
            if (words.isEmpty()) {
                m_options.existing.clear();
                m_options.creators = {creator};
                fill();
                return;
            }
            finish([&] { creator.create(words); });
        };
    }
}

void PickerPopup::place()
{
    const Theme& theme = currentTheme();
    const int lineHeight = theme.scaled(26);
    const QRect textRoom(0, 0, m_width - theme.scaled(lineMargins), 0);
    int height = 0;
    for (int line = 0; line < m_list->count(); ++line) {
        QListWidgetItem* item = m_list->item(line);
        const QFontMetrics metrics(item->data(Qt::FontRole).isValid() ? item->font() : theme.font());
        const QRect room = textRoom.adjusted(0, 0, item->icon().isNull() ? 0 : -lineHeight, 0);
        const int wrapped = metrics.boundingRect(room, Qt::TextWordWrap, item->text()).height();
        item->setSizeHint({textRoom.width(), lineHeight + std::max(0, wrapped - metrics.height())});
        height += item->sizeHint().height();
    }
    m_list->setFixedHeight(std::min(height, mostInSight * lineHeight));
    setFixedWidth(m_width);
    layout()->activate();
    QRect area(m_anchorArea.bottomLeft() + QPoint(0, 2),
               QSize(m_width, hasHeightForWidth() ? heightForWidth(m_width) : sizeHint().height()));
    const QRect room = screen()->availableGeometry();
    if (area.bottom() > room.bottom())
        area.moveBottom(m_anchorArea.top() - 2);
    area.moveRight(std::min(area.right(), room.right() - Theme::gap));
    area.moveTopLeft({std::max(area.left(), room.left()), std::max(area.top(), room.top())});
    setGeometry(area);
}

void PickerPopup::take(int line)
{
    // A copy, since the handler may refill the list.
    if (const std::function<void()> handler = m_handlers.value(line))
        handler();
}

} // namespace clockmaker
