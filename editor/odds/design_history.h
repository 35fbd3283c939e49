#pragma once

#include "core/model/design.h"

#include <QObject>

namespace clockmaker {

class Document;

/// Remembers earlier states of a design's rules, to compare odds with.
class DesignHistory : public QObject {
    Q_OBJECT

public:
    explicit DesignHistory(Document& document, QObject* parent = nullptr);

    const Design& asOpened() const { return m_opened; }
    /// A run of keystrokes in one field is one edit.
    const Design& beforeLastEdit() const { return m_before; }

signals:
    /// Not emitted for moving steps or saving analyses.
    void rulesChanged();

private:
    Design m_opened;
    Design m_before;
    Design m_present;
    std::optional<Design> m_candidate; ///< Before a change that may yet be merged.
    int m_undoIndex = 0;
};

} // namespace clockmaker
