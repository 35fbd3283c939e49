#pragma once

#include "editor/kit/widgets/surface.h"

class QHBoxLayout;

namespace clockmaker {

class Glyph;
class Label;
class Mode;
class OpenProject;

/// The design's title, undo and redo, and the save state, around the current mode's own controls.
class TopBar : public Surface {
    Q_OBJECT

public:
    TopBar(OpenProject& project, QAction* undo, QAction* redo, QWidget* parent = nullptr);

    /// Takes ownership of the mode's bars, and shows them whenever the mode is shown.
    void addMode(Mode* mode);

signals:
    void titleClicked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSaveState();
    void fitSaveLabel();

    OpenProject& m_project;
    QHBoxLayout* m_leading;
    QHBoxLayout* m_trailing;
    Label* m_title;
    Glyph* m_saveGlyph;
    Label* m_saveLabel;
};

} // namespace clockmaker
