#include "editor/importing/source_pane.h"

#include "editor/importing/offered_sources.h"
#include "editor/importing/remark_list.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace clockmaker {
namespace {

/// Laying out more than this would stall the window, so a longer source is shown in part, and not edited.
constexpr qsizetype longestEditedSource = 1'000'000;

/// Takes a page's tables and numbered lists from the clipboard, as a paste anywhere else does.
class SourceEditor : public QPlainTextEdit {
protected:
    void insertFromMimeData(const QMimeData* data) override
    {
        insertPlainText(textOffered(*data));
        ensureCursorVisible();
    }
};

/// The remark's words if they stand on its line or soon after, and otherwise the line.
QTextCursor cursorOfRemark(const QTextDocument& document, const QString& text,
                           const importing::Remark& remark)
{
    constexpr qsizetype reach = 20'000;
    QTextCursor cursor(document.findBlockByNumber(std::max(0, remark.line - 1)));
    if (cursor.isNull())
        return cursor;
    const QString quote = QString(remark.quote).remove(u'…').trimmed();
    const qsizetype found =
        quote.isEmpty() ? -1 : QStringView(text).mid(cursor.position(), reach).indexOf(quote);
    if (found >= 0) {
        cursor.setPosition(cursor.position() + static_cast<int>(found));
        cursor.setPosition(cursor.position() + static_cast<int>(quote.size()), QTextCursor::KeepAnchor);
    } else if (remark.line > 0 && cursor.block().length() < 400) {
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    }
    return cursor;
}

} // namespace

SourcePane::SourcePane(QWidget* parent) : QWidget(parent), m_picker(new QComboBox), m_editor(new SourceEditor)
{
    auto* heading = new SectionHeading(tr("Source"), TextRole::PanelTitle);
    heading->addControl(
        newButton(tr("Choose files…"), this, &SourcePane::filesWanted, Button::Look::Outline, "folder"));
    m_picker->setAccessibleName(tr("Source on show"));
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editor->setAccessibleName(tr("Source text"));
    m_editor->setPlaceholderText(
        //: An example of what can be imported. Keep "Throw D6" and "go to" in English: only these are
        //: understood.
        tr("Paste an article, a table or a Twine story here. For example:\n\n"
           "1. Throw D6. 1-4 All is quiet, go to 1. 5,6 Riders, go to 2.\n2. They charge. The end."));
    m_editor->setTabChangesFocus(true);
    m_editor->setAcceptDrops(false);
    setFocusProxy(m_editor);

    setLayout(vbox({heading, m_picker, {m_editor, 1}}));
    connect(m_picker, &QComboBox::activated, this, &SourcePane::showSource);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_sources[m_shown] = {m_sources[m_shown].name, m_editor->toPlainText()};
        emit edited();
    });
    setSources({});
}

QList<importing::Source> SourcePane::sources() const
{
    return m_sources;
}

void SourcePane::setSources(const QList<importing::Source>& sources)
{
    m_sources = sources.isEmpty() ? QList<importing::Source>(1) : sources;
    m_remarks.clear();
    m_picker->clear();
    for (const importing::Source& source : std::as_const(m_sources))
        m_picker->addItem(QFileInfo(source.name).fileName());
    m_picker->setVisible(!m_sources.first().name.isEmpty());
    showSource(0);
}

void SourcePane::showImport(const QStringList& texts, const QList<importing::Remark>& remarks)
{
    m_remarks = remarks;
    for (int index = 0; index < std::min(texts.size(), m_sources.size()); ++index) {
        if (std::exchange(m_sources[index].text, texts[index]) != texts[index] && index == m_shown)
            showSource(index);
    }
    refreshMarks();
}

void SourcePane::reveal(const importing::Remark& remark)
{
    if (remark.source != m_shown)
        showSource(remark.source);
    if (const QTextCursor cursor = cursorOfRemark(*m_editor->document(), m_editor->toPlainText(), remark);
        !cursor.isNull())
        m_editor->setTextCursor(cursor);
    m_editor->centerCursor();
}

void SourcePane::showSource(int index)
{
    m_shown = std::clamp(index, 0, static_cast<int>(m_sources.size()) - 1);
    const importing::Source& source = m_sources.at(m_shown);
    const QSignalBlocker quiet(m_editor);
    m_picker->setCurrentIndex(m_shown);
    m_editor->setPlainText(source.design ? tr("A Clockmaker design, which is taken as it is.")
                                         : source.text.left(longestEditedSource));
    m_editor->setReadOnly(source.design || source.text.size() > longestEditedSource);
    refreshMarks();
}

void SourcePane::refreshMarks()
{
    const QString text = m_editor->toPlainText();
    QList<QTextEdit::ExtraSelection> marks;
    for (const importing::Remark& remark : std::as_const(m_remarks)) {
        if (remark.source != m_shown || marks.size() >= 10 * RemarkList::pageSize)
            continue;
        const Swatch swatch = currentTheme().swatch(toneOfRemark(remark.kind));
        QTextCharFormat format;
        format.setBackground(swatch.tint);
        format.setForeground(swatch.ink);
        format.setFontUnderline(true);
        marks << QTextEdit::ExtraSelection{cursorOfRemark(*m_editor->document(), text, remark), format};
    }
    m_editor->setExtraSelections(marks);
}

} // namespace clockmaker
