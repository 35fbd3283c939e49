#include "editor/design/outline/outline_delegate.h"

#include "core/render/theme/painting.h"
#include "editor/design/outline/outline_model.h"
#include "editor/kit/widgets/current_theme.h"

#include <QLineEdit>
#include <QPainter>

namespace clockmaker {
namespace {

const OutlineEntry& outlineEntryAt(const QModelIndex& index)
{
    return static_cast<const OutlineModel*>(index.model())->entry(index);
}

void paintPart(QPainter& painter, const QStyleOptionViewItem& option, const OutlineEntry& entry,
               bool isTarget)
{
    const Theme& theme = currentTheme();
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus) &&
                         option.state.testFlag(QStyle::State_KeyboardFocusChange);
    const QRect ground = option.rect.adjusted(Theme::gap, 1, -Theme::gap, -1);
    if (isTarget)
        paintBox(painter, ground, Theme::controlRadius, theme.accent.tint, theme.accent.ink, 2);
    else if (selected)
        paintBox(painter, ground, Theme::controlRadius, theme.accent.tint,
                 focused ? theme.accent.ink : QColor());
    else if (option.state.testFlag(QStyle::State_MouseOver))
        paintBox(painter, ground, Theme::controlRadius, theme.hover);

    const QColor quiet = selected ? theme.accent.ink : theme.secondaryText;
    QRect rest = ground.adjusted(Theme::gap, 0, -Theme::gap, 0);
    constexpr int deepest = 5;
    for (int level = 0; level < std::min(entry.depth, deepest); ++level) {
        painter.fillRect(rest.left() + 4, option.rect.top(), 1, option.rect.height(), theme.edge);
        rest.setLeft(rest.left() + theme.scaled(10));
    }
    paintIcon(painter, entry.hasErrors ? "warning" : entry.iconName,
              QRect(rest.topLeft(), QSize(theme.scaled(15), rest.height())),
              entry.hasErrors ? theme.trouble.ink : quiet);
    rest.setLeft(rest.left() + theme.scaled(15) + Theme::gap);

    const QFont small = theme.font(TextRole::Secondary);
    const int remarkWidth = std::min(textWidth(entry.remark, small), rest.width() / 3);
    paintLine(painter, rest.adjusted(rest.width() - remarkWidth, 0, 0, 0), entry.remark, small, quiet);
    paintLine(painter, rest.adjusted(0, 0, -remarkWidth - Theme::smallGap, 0), entry.title,
              theme.font(selected ? TextRole::Strong : TextRole::Body),
              selected || entry.isRepeat ? quiet : theme.text);
}

void paintPartHeading(QPainter& painter, const QRect& line, const OutlineEntry& entry, bool folded)
{
    const Theme& theme = currentTheme();
    const QRect plus = OutlineDelegate::plusArea(line);
    paintIcon(painter, folded ? "chevron-right" : "chevron-down",
              QRect(line.left() + 3, plus.top(), Theme::gutter - 5, plus.height()), theme.secondaryText);
    const QFont font = theme.font(TextRole::Section);
    QRect words(QPoint(line.left() + Theme::gutter, plus.top()), plus.bottomLeft());
    paintLine(painter, words, entry.title, font, theme.secondaryText);
    words.setLeft(words.left() + textWidth(entry.title, font) + Theme::gap);
    if (const QFont small = theme.font(TextRole::Secondary);
        folded && textWidth(entry.remark, small) <= words.width())
        paintLine(painter, words, entry.remark, small, theme.secondaryText);
    paintIcon(painter, "plus", plus.adjusted(6, 6, -6, -6), theme.secondaryText);
}

} // namespace

QRect OutlineDelegate::plusArea(const QRect& line)
{
    const int side = currentTheme().scaled(26);
    return {line.right() - Theme::gap - side + 1, line.bottom() - side + 1, side, side};
}

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    const OutlineEntry& entry = outlineEntryAt(index);
    const auto* model = static_cast<const OutlineModel*>(index.model());
    switch (entry.role) {
    case OutlineEntry::Role::Part:
        paintPart(*painter, option, entry, index.row() == model->targetRow());
        break;
    case OutlineEntry::Role::NoneYet:
        paintLine(*painter, option.rect.adjusted(Theme::gutter, 0, -Theme::gutter, 0), entry.title,
                  theme.font(), theme.secondaryText);
        break;
    case OutlineEntry::Role::Heading:
        paintPartHeading(*painter, option.rect, entry, model->isFolded(entry.kind));
    }
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const bool spaced = outlineEntryAt(index).role == OutlineEntry::Role::Heading && index.row() > 0;
    return {0, currentTheme().rowHeight() + (spaced ? Theme::gap : 0)};
}

QWidget* OutlineDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                       const QModelIndex& /*index*/) const
{
    return new QLineEdit(parent);
}

void OutlineDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (auto* field = static_cast<QLineEdit*>(editor); !field->isModified()) {
        field->setText(outlineEntryAt(index).title);
        field->selectAll();
    }
}

void OutlineDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect.adjusted(Theme::gap, 0, -Theme::gap, 0));
}

} // namespace clockmaker
