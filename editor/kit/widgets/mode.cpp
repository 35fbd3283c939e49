#include "editor/kit/widgets/mode.h"

#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/layout.h"

#include <QPainter>

namespace clockmaker {
namespace {

QWidget* newModeBar(QWidget* mode)
{
    auto* bar = new QWidget(mode);
    bar->setLayout(hbox());
    bar->hide();
    QObject::connect(mode, &QObject::destroyed, bar, [bar] { delete bar; });
    return bar;
}

} // namespace

Mode::Mode(const QString& key, QString title, QWidget* parent)
    : QWidget(parent), m_title(std::move(title)), m_leadingBar(newModeBar(this)),
      m_trailingBar(newModeBar(this))
{
    setObjectName(key);
    setAccessibleName(m_title);
}

QHBoxLayout* Mode::leadingRow() const
{
    return static_cast<QHBoxLayout*>(m_leadingBar->layout());
}

QHBoxLayout* Mode::trailingRow() const
{
    return static_cast<QHBoxLayout*>(m_trailingBar->layout());
}

void Mode::setUndoActions(QAction* undo, QAction* redo)
{
    m_undo = undo;
    m_redo = redo;
}

void Mode::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), currentTheme().canvas);
}

} // namespace clockmaker
