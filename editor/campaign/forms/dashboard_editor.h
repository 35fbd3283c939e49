#pragma once

#include "core/model/dashboard.h"
#include "editor/kit/fields/form.h"

#include <QPointer>
#include <QWidget>

namespace clockmaker::campaign {

/// Where the designer adds pages and panels, and binds their roles. Every change is an edit of the design.
class DashboardEditor : public QWidget {
    Q_OBJECT

public:
    explicit DashboardEditor(Document& document, QWidget* parent = nullptr);

    void showPage(ItemId page);

signals:
    void pageWanted(qsizetype index);
    void finished();

private:
    Binding<QList<DashboardPage>> pages() const;
    QString shape() const;
    void build(Form& form);
    void buildPanels(Form& form, const Binding<DashboardPage>& page);
    void buildRoles(Form& form, const Binding<DashboardPage>& page);
    void addPage();

    Document& m_document;
    ItemId m_page;
    /// The panel whose roles are shown. Unset shows the page's own roles.
    std::optional<DashboardPanel::Kind> m_panel;
    QPointer<Section> m_section; ///< Null while the editor is hidden.
};

} // namespace clockmaker::campaign
