#include "core/render/theme/theme.h"
#include "editor/help/manual.h"

#include <QFontDatabase>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace clockmaker {
namespace {

constexpr int readingPixels = 15;

bool isCodeBlock(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) &&
           !QTextCursor(block).currentTable();
}

QFont manualFont(const QTextBlock& block, const Theme& theme)
{
    if (const int level = block.blockFormat().headingLevel(); level > 0)
        return theme.font(level == 1   ? TextRole::Title
                          : level == 2 ? TextRole::Heading
                                       : TextRole::RowStrong);
    const QTextCursor cursor(block);
    const QTextTable* table = cursor.currentTable();
    QFont font = theme.font(table && table->cellAt(cursor).row() == 0 ? TextRole::Strong : TextRole::Body);
    font.setPixelSize(theme.scaled(table ? readingPixels - 1 : readingPixels));
    return font;
}

QTextCharFormat restyledRun(const QTextCharFormat& given, QFont font, bool inCodeBlock, const Theme& theme)
{
    QTextCharFormat format;
    if (inCodeBlock || given.fontFixedPitch()) {
        font.setFamilies({"DejaVu Sans Mono", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
        font.setPixelSize(font.pixelSize() * 9 / 10);
        if (!inCodeBlock)
            format.setBackground(theme.header);
    }
    if (given.fontWeight() > QFont::Normal)
        font.setWeight(QFont::DemiBold);
    font.setItalic(given.fontItalic());
    font.setUnderline(given.isAnchor());
    format.setFont(font);
    format.setForeground(given.isAnchor() ? theme.accent.ink : theme.text);
    format.setAnchor(given.isAnchor());
    if (given.isAnchor())
        format.setAnchorHref(given.anchorHref());
    return format;
}

void styleRuns(const QTextBlock& block, const Theme& theme)
{
    const QFont font = manualFont(block, theme);
    QTextCursor cursor(block);
    // In a table, this format is also the cell's.
    if (!cursor.currentTable())
        cursor.setBlockCharFormat(restyledRun({}, font, isCodeBlock(block), theme));
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        if (run.format.isImageFormat())
            continue;
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(restyledRun(run.format, font, isCodeBlock(block), theme));
    }
}

void spaceBlock(const QTextBlock& block, const Theme& theme)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto space = [&](int above, int below) {
        format.setTopMargin(theme.scaled(above));
        format.setBottomMargin(theme.scaled(below));
    };
    if (format.headingLevel() > 0) {
        space(format.headingLevel() == 1 ? 0 : 26, 10);
    } else if (isCodeBlock(block)) {
        space(isCodeBlock(block.previous()) ? 0 : 10, isCodeBlock(block.next()) ? 0 : 14);
        format.setBackground(theme.header);
        format.setNonBreakableLines(false);
    } else if (cursor.currentTable() || block.text().isEmpty()) {
        space(0, 0);
    } else {
        space(block.textList() ? 4 : 10, block.textList() ? 4 : 10);
        format.setLineHeight(theme.scaled(3), QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table, const Theme& theme)
{
    QTextTableFormat format = table.format();
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(theme.scaled(6));
    format.setTopMargin(Theme::gap);
    format.setBottomMargin(Theme::gap);
    table.setFormat(format);
    // After a block of code, Qt 6.4 begins the first cell with an empty line.
    if (QTextCursor first = table.cellAt(0, 0).firstCursorPosition();
        first.atBlockEnd() && first != table.cellAt(0, 0).lastCursorPosition())
        first.deleteChar();
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(theme.hairline);
            if (row == 0)
                look.setBackground(theme.header);
            cell.setFormat(look);
        }
    }
}

} // namespace

void styleManualPage(QTextDocument& document, const Theme& theme)
{
    QTextCursor whole(&document);
    whole.beginEditBlock();
    document.setIndentWidth(theme.scaled(28));
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, theme);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleRuns(block, theme);
        spaceBlock(block, theme);
    }
    whole.endEditBlock();
}

} // namespace clockmaker
