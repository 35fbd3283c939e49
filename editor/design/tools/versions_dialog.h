#pragma once

#include "core/storage/project_contents.h"
#include "editor/kit/widgets/dialog.h"

class QLineEdit;
class QVBoxLayout;

namespace clockmaker {

class InlineMessage;
class OpenProject;
class ResultList;

/// Saves the design as a named version, shows what has changed since a version, and restores one.
class VersionsDialog : public Dialog {
    Q_OBJECT

public:
    explicit VersionsDialog(OpenProject& project, QWidget* parent = nullptr);

private:
    QLayout* newKeepRow();
    QLayout* newButtonRow();
    VersionInfo chosen() const;
    void listVersions();
    void showDifferences();
    void restore();

    OpenProject& m_project;
    QLineEdit* m_name;
    ResultList* m_list;
    QVBoxLayout* m_differences;
    InlineMessage* m_message;
    QWidgetList m_needVersion; ///< The buttons that act on the chosen one.
};

} // namespace clockmaker
