#include "editor/kit/fields/text_box.h"

#include "core/expression/spelling.h"
#include "editor/kit/fields/picker_popup.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>

namespace clockmaker {
namespace {

/// What Enter takes: the word itself if it is offered, nothing if it is whole dice, and otherwise the first.
QModelIndex defaultCompletion(const QAbstractItemModel& offered, const QString& word)
{
    const QModelIndex first = offered.index(0, 0);
    for (const Qt::MatchFlags how :
         {Qt::MatchFixedString | Qt::MatchCaseSensitive, Qt::MatchFlags(Qt::MatchFixedString)}) {
        if (const QModelIndexList same = offered.match(first, Qt::DisplayRole, word, 1, how); !same.isEmpty())
            return same.first();
    }
    return formOfExpression(word) == Syntax::Kind::Dice ? QModelIndex() : first;
}

} // namespace

TextBox::TextBox(Lines lines, QWidget* parent) : QTextEdit(parent), m_lines(lines)
{
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setViewportMargins(3, 0, 0, 0);
    fitHeight();
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBox::fitHeight);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (!m_showing)
            emit edited(typedText(*document()));
    });
}

void TextBox::showText(const QString& text)
{
    if (text == typedText(*document()))
        return;
    const QScopedValueRollback showing(m_showing, true);
    const int fromEnd = document()->characterCount() - textCursor().position();
    setPlainText(text);
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::max(0, document()->characterCount() - fromEnd));
    setTextCursor(cursor);
}

void TextBox::mark(std::optional<Span> span)
{
    const int end = document()->characterCount() - 1;
    if (!span || end == 0) {
        setExtraSelections({});
        return;
    }
    // Something missing at the end is marked on the last letter.
    const int start = std::clamp(span->start, 0, end - 1);
    ExtraSelection word{QTextCursor(document()), {}};
    word.cursor.setPosition(start);
    word.cursor.setPosition(std::min(end, start + std::max(1, span->length)), QTextCursor::KeepAnchor);
    word.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    word.format.setUnderlineColor(currentTheme().trouble.ink);
    word.format.setBackground(currentTheme().trouble.tint);
    setExtraSelections({word});
}

void TextBox::setPicker(const QString& title, const QString& icon, OptionSource options)
{
    m_options = std::move(options);
    auto* button = new Button(title, Button::Look::Icon, icon, this);
    button->setRole(TextRole::Small);
    button->setFocusPolicy(Qt::NoFocus);
    button->resize(button->sizeHint());
    connect(button, &Button::clicked, this, &TextBox::openPicker);
    setViewportMargins(3, 0, button->width() - 1, 0);
    m_pickerButton = button;
}

void TextBox::openPicker()
{
    setFocus();
    PickerPopup::open(this, m_options());
}

void TextBox::setCompletions(std::function<QStringList()> words)
{
    m_words = std::move(words);
}

void TextBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool completing = m_completer && m_completer->popup()->isVisible();
    const bool isForCompleter = completing && (isEnter(key) || key == Qt::Key_Tab || key == Qt::Key_Escape);
    if (isForCompleter || (isEnter(key) && m_lines == Lines::One)) {
        event->ignore();
    } else if (m_options && key == Qt::Key_Down && event->modifiers().testFlag(Qt::AltModifier)) {
        openPicker();
    } else {
        QTextEdit::keyPressEvent(event);
        if (m_words && (completing || (!event->text().isEmpty() && event->text().front().isPrint())))
            offerCompletions();
    }
}

void TextBox::focusInEvent(QFocusEvent* event)
{
    if (m_completer && event->reason() != Qt::PopupFocusReason)
        std::exchange(m_completer, nullptr)->deleteLater();
    if (m_lines == Lines::One && event->reason() == Qt::TabFocusReason)
        selectAll();
    QTextEdit::focusInEvent(event);
}

void TextBox::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    if (m_pickerButton)
        m_pickerButton->move(width() - m_pickerButton->width() - 2,
                             (currentTheme().controlHeight() - m_pickerButton->height()) / 2);
}

void TextBox::insertFromMimeData(const QMimeData* source)
{
    insertPlainText(m_lines == Lines::One ? onOneLine(source->text()) : source->text());
}

void TextBox::fitHeight()
{
    const int needed = isVisible() || !document()->isEmpty() ? qRound(document()->size().height()) : 0;
    setFixedHeight(std::max(currentTheme().controlHeight(), needed + (2 * frameWidth())));
}

QString TextBox::begunWord() const
{
    const QString before = toPlainText().left(textCursor().position());
    if (m_lines == Lines::Many && before.lastIndexOf(u'{') <= before.lastIndexOf(u'}'))
        return {};
    qsizetype start = before.size();
    while (start > 0 &&
           (before[start - 1].isLetterOrNumber() || QStringView(u"_.").contains(before[start - 1])))
        --start;
    return before.mid(start);
}

void TextBox::offerCompletions()
{
    const QString word = begunWord();
    if (!m_completer) {
        if (word.isEmpty())
            return;
        m_completer = new QCompleter(m_words(), this);
        m_completer->setWidget(this);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &TextBox::complete);
    }
    m_completer->setCompletionPrefix(word);
    const int found = m_completer->completionCount();
    if (word.isEmpty() || found == 0 || (found == 1 && m_completer->currentCompletion() == word)) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete(QRect(0, 0, std::max(width(), currentTheme().scaled(200)), height()));
    m_completer->popup()->setCurrentIndex(defaultCompletion(*m_completer->completionModel(), word));
}

void TextBox::complete(const QString& word)
{
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, static_cast<int>(begunWord().size()));
    cursor.insertText(word);
    setTextCursor(cursor);
}

} // namespace clockmaker
