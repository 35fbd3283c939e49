#pragma once

#include "core/edits/usages.h"

#include <QMenu>

namespace clockmaker {

class OpenProject;

/// The menu of commands that work on a whole flow or design: renumber, find usages, versions, other designs.
class DesignTools : public QMenu {
    Q_OBJECT

public:
    explicit DesignTools(OpenProject& project, QWidget* parent);

signals:
    void usagesRequested(const clockmaker::Referent& what, const QString& title);

private:
    void renumber(bool shuffled);
    void requestUsages();

    OpenProject& m_project;
};

} // namespace clockmaker
