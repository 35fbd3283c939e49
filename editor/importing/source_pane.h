#pragma once

#include "core/formats/import/import.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace clockmaker {

/// The text being imported, which can be edited, with the place of each remark marked.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(QWidget* parent = nullptr);

    /// Always at least one.
    QList<importing::Source> sources() const;
    void setSources(const QList<importing::Source>& sources);
    /// Marks the remarks, in the texts as the import decoded them, which a corrected encoding changes.
    void showImport(const QStringList& texts, const QList<importing::Remark>& remarks);
    /// Shows its source, and selects its words.
    void reveal(const importing::Remark& remark);

signals:
    void edited();
    void filesWanted();

private:
    void showSource(int index);
    void refreshMarks();

    QList<importing::Source> m_sources;
    QList<importing::Remark> m_remarks;
    int m_shown = 0;
    QComboBox* m_picker;
    QPlainTextEdit* m_editor;
};

} // namespace clockmaker
