#include "editor/print/words_editor.h"

#include "core/render/diagram/text_measurer.h"
#include "core/wording/styled_text.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QMimeData>
#include <QTextBlock>
#include <QtMath>

namespace clockmaker::print {
namespace {

constexpr int editorPadding = 3;

QTextCharFormat weightFormat(bool isBold)
{
    QTextCharFormat format;
    format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
    return format;
}

} // namespace

WordsEditor::WordsEditor(QWidget* parent) : QTextEdit(parent)
{
    hide();
    setAcceptRichText(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(editorPadding);
    // It lies on paper, which is white in either theme.
    const Theme paper = Theme::light();
    QPalette colours = palette();
    colours.setColor(QPalette::Base, Qt::white);
    colours.setColor(QPalette::Text, paper.text);
    colours.setColor(QPalette::PlaceholderText, paper.secondaryText);
    colours.setColor(QPalette::Highlight, paper.accent.tint);
    colours.setColor(QPalette::HighlightedText, paper.text);
    setPalette(colours);
    connect(this, &QTextEdit::textChanged, this, &WordsEditor::fitHeight);
}

void WordsEditor::start(const QString& markup, Lines lines)
{
    m_lines = lines;
    clear();
    setCurrentCharFormat(weightFormat(false));
    QTextCursor cursor(document());
    for (const StyledSpan& span : fromBoldMarkup(markup))
        cursor.insertText(span.text, weightFormat(span.isBold));
    document()->clearUndoRedoStacks();
    selectAll();
}

QString WordsEditor::markup() const
{
    QStringList lines;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        StyledText line;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            line << StyledSpan{part.fragment().text(),
                               part.fragment().charFormat().fontWeight() > QFont::Normal};
        const bool isBlank = withoutStyle(line).trimmed().isEmpty();
        lines << (isBlank ? QString() : toBoldMarkup(line));
    }
    return lines.join(u'\n').trimmed();
}

void WordsEditor::cover(const QRect& area, int pixelSize)
{
    QFont type = diagramFont(TextRole::Body);
    type.setPixelSize(pixelSize);
    setFont(type);
    m_area = area.adjusted(-editorPadding, -editorPadding, editorPadding, editorPadding);
    fitHeight();
}

void WordsEditor::fitHeight()
{
    document()->setTextWidth(m_area.width());
    const int needed = qCeil(document()->size().height());
    setGeometry({m_area.topLeft(), QSize(m_area.width(), std::max(m_area.height(), needed))});
}

void WordsEditor::toggleBold()
{
    mergeCurrentCharFormat(weightFormat(fontWeight() <= QFont::Normal));
}

bool WordsEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Escape || isEnter(press->key()) || press->matches(QKeySequence::Bold)) {
            event->accept();
            return true;
        }
    }
    return QTextEdit::event(event);
}

void WordsEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool endsList = textCursor().atEnd() && textCursor().block().text().isEmpty();
    const bool breaksLine = (m_lines == Lines::Several && isShifted) || (m_lines == Lines::List && !endsList);
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        emit finished(event->key() == Qt::Key_Tab && !isShifted ? 1 : -1);
    else if (event->matches(QKeySequence::Bold))
        toggleBold();
    else if (!isEnter(event->key()))
        QTextEdit::keyPressEvent(event);
    else if (breaksLine && !textCursor().hasSelection())
        insertPlainText(QStringLiteral("\n"));
    else
        emit finished(0);
    // Or the page would take an arrow key that had nowhere to go as a nudge.
    event->accept();
}

void WordsEditor::focusOutEvent(QFocusEvent* event)
{
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit finished(0);
}

void WordsEditor::insertFromMimeData(const QMimeData* source)
{
    insertPlainText(m_lines == Lines::One ? onOneLine(source->text()) : source->text());
}

} // namespace clockmaker::print
