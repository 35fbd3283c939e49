#pragma once

#include "core/formats/import/import.h"
#include "core/render/theme/theme.h"

#include <QWidget>

class QVBoxLayout;

namespace clockmaker {

class SectionHeading;

Tone toneOfRemark(importing::Remark::Kind kind);

/// A card for each remark, faults first. A guess has a list of its interpretations.
class RemarkList : public QWidget {
    Q_OBJECT

public:
    static constexpr qsizetype pageSize = 40;

    explicit RemarkList(QWidget* parent = nullptr);

    /// `wasRead` is false while there is no source, or one that cannot be read.
    void setRemarks(const QList<importing::Remark>& remarks, bool wasRead);

signals:
    void chosen(const clockmaker::importing::Remark& remark);
    void corrected(const QString& key, const QString& value);

private:
    void listRemarks();
    QWidget* newCard(const importing::Remark& remark);
    QWidget* newInterpretations(const importing::Remark& remark);

    QList<importing::Remark> m_remarks;
    qsizetype m_listed = pageSize;
    QString m_lastCorrected; ///< The key of the list that regains focus when the cards are rebuilt.
    SectionHeading* m_heading;
    QVBoxLayout* m_cards;
};

} // namespace clockmaker
