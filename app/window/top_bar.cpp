#include "app/window/top_bar.h"

#include "editor/document/open_project.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/mode.h"
#include "editor/kit/widgets/plain_text.h"

#include <QDir>
#include <QTimer>

namespace clockmaker {

TopBar::TopBar(OpenProject& project, QAction* undo, QAction* redo, QWidget* parent)
    : Surface(&Theme::panel, Qt::BottomEdge, parent), m_project(project), m_leading(new QHBoxLayout),
      m_trailing(new QHBoxLayout),
      m_title(elidedLabel(project.document().design().title, TextRole::PanelTitle)),
      m_saveGlyph(new Glyph({}, Tone::Secondary, 14)), m_saveLabel(new Label({}, TextRole::Secondary))
{
    m_title->setCursor(Qt::PointingHandCursor);
    m_title->installEventFilter(this);
    connect(&project.document(), &Document::changed, m_title,
            [this] { m_title->setText(m_project.document().design().title); });
    QWidget* line = divider(Qt::Vertical);

    setLayout(hbox({m_title, Space{Theme::smallGap}, m_leading, Stretch{},
                    new Button(undo, Button::Look::Icon), new Button(redo, Button::Look::Icon), line, Space{},
                    m_saveGlyph, m_saveLabel, Space{}, m_trailing},
                   Theme::smallGap, padding(Theme::gutter, 0)));
    followTheme(this, [this, line](const Theme& theme) {
        setFixedHeight(theme.scaled(49));
        line->setFixedHeight(theme.scaled(20));
        m_title->setMaximumWidth(theme.scaled(220));
        fitSaveLabel();
    });

    // Most saves are over in a moment, and would only make the word flicker.
    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->callOnTimeout(this, &TopBar::showSaveState);
    connect(&project, &OpenProject::pathChanged, this, &TopBar::showSaveState);
    connect(&project, &OpenProject::saveStateChanged, this, [this, delay] {
        delay->start(m_project.saveState() == OpenProject::SaveState::Saving ? 400 : 0);
    });
    showSaveState();
}

void TopBar::addMode(Mode* mode)
{
    m_leading->addWidget(mode->leadingBar());
    m_trailing->addWidget(mode->trailingBar());
    mode->installEventFilter(this);
}

bool TopBar::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_title && event->type() == QEvent::MouseButtonPress)
        emit titleClicked();
    const auto* mode = qobject_cast<Mode*>(watched);
    if (mode && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)) {
        mode->leadingBar()->setVisible(!mode->isHidden());
        mode->trailingBar()->setVisible(!mode->isHidden());
    }
    return false;
}

void TopBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitSaveLabel();
}

/// In a narrow bar, only the icon shows that everything is saved.
void TopBar::fitSaveLabel()
{
    constexpr int roomForWords = 1100;
    m_saveLabel->setHidden(width() < currentTheme().scaled(roomForWords) &&
                           m_project.saveState() != OpenProject::SaveState::Failed);
}

void TopBar::showSaveState()
{
    const auto display = [this](const QString& iconName, const QString& text, Tone tone) {
        m_saveGlyph->setIcon(iconName, tone);
        m_saveGlyph->setAccessibleName(text);
        m_saveLabel->setText(text);
        m_saveLabel->setTone(tone);
    };
    switch (m_project.saveState()) {
    case OpenProject::SaveState::Saved: display("tick", tr("Saved"), Tone::Secondary); break;
    case OpenProject::SaveState::Saving: display("wait", tr("Saving"), Tone::Secondary); break;
    case OpenProject::SaveState::Failed: display("warning", tr("Not saved"), Tone::Trouble); break;
    }
    setPlainToolTip(m_saveLabel,
                    tr("Every change is saved in %1").arg(QDir::toNativeSeparators(m_project.path())));
    m_saveGlyph->setToolTip(m_saveLabel->toolTip());
    fitSaveLabel();
}

} // namespace clockmaker
