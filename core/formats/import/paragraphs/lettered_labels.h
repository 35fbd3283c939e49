#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace clockmaker::importing {

/// The labels of an article whose paragraphs begin "e001" or "B". It is empty where they are numbered.
class LetteredLabels {
public:
    void add(const QString& label);
    bool isEmpty() const { return m_labels.isEmpty(); }

    /// Whether a paragraph has this label, whatever its letter case and leading zeros.
    bool has(const QString& written) const;
    /// Whether the label fits a series that the article has: "e999" fits "e001", but "r203" does not.
    /// Where paragraphs are numbered, any number does.
    bool couldHave(const QString& written) const;
    /// As the paragraph itself spells it: "E1" gives "e001", and "E1b" its row "e001b". Where
    /// paragraphs are numbered, the plainLabel().
    QString labelFor(const QString& written) const;

private:
    QHash<QString, QString> m_labels;
    QSet<QString> m_series;
};

} // namespace clockmaker::importing
