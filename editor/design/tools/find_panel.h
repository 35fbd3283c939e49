#pragma once

#include "core/edits/search.h"
#include "core/edits/usages.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace clockmaker {

class Document;
class ResultList;
class SectionHeading;

/// The Find field, and under it what was found, with Replace; or the places where something is used.
class FindPanel : public QWidget {
    Q_OBJECT

public:
    /// `resting` fills the panel while there is no search.
    FindPanel(Document& document, QWidget* resting, QWidget* parent = nullptr);

    void showUsages(const Referent& what, const QString& title);

private:
    QWidget* newResultsPage();
    QWidget* newReplaceControls();
    void addFindActions();

    SearchQuery query() const;
    void refresh();
    void stopLooking();
    void revealNext();
    void replace(bool all);

    Document& m_document;
    QWidget* m_resting;
    QLineEdit* m_field;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QCheckBox* m_inRules;
    SectionHeading* m_heading;
    ResultList* m_results;
    QWidget* m_replaceControls;
    QWidget* m_resultsPage;
    QTimer m_refreshSoon;

    std::optional<Referent> m_used; ///< The part whose usages are shown.
    QString m_usedTitle;
    QList<SearchHit> m_hits;
};

} // namespace clockmaker
