#pragma once

#include "core/scene/prompt.h"

#include <QWidget>

namespace clockmaker {

/// A prompt's offers as buttons, each with its key before its words. The lines of a list read downwards, and
/// other offers take as few rows as they can. Long words are wrapped.
class OfferList : public QWidget {
    Q_OBJECT

public:
    explicit OfferList(QWidget* parent = nullptr);

    void present(const std::vector<scene::Offer>& offers, bool areLines);
    /// Lights the offer with this key, and no other.
    void light(const std::string& key);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

signals:
    void pressed(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class OfferButton;

    /// Where each button goes.
    QList<QRect> cellsIn(int width) const;
    QList<QRect> cellsIn(int width, int columns) const;
    void placeButtons();

    QList<OfferButton*> m_buttons;
    int m_count = 0;
    bool m_areLines = false;
};

} // namespace clockmaker
