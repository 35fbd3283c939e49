#pragma once

#include "core/scene/card.h"

#include <QTextLayout>
#include <QWidget>

#include <memory>

namespace clockmaker {

class PictureView;

/// The results of a move, each after its chip. They can be set more densely, so that all stay in view.
class CardResults : public QWidget {
    Q_OBJECT

public:
    enum class Density {
        Roomy,      ///< An order's words stand under its heading, in large type.
        Close,      ///< Only the latest order's do. The others run on from their headings.
        Small,      ///< The same in smaller type.
        OrdersOnly, ///< The same, without the asides and remarks.
    };

    explicit CardResults(QWidget* parent = nullptr);

    /// One of the two functions below must follow.
    void present(const scene::Card& card);
    /// Sets the results at this density, unless they would be taller than `room`.
    bool setIfFits(Density density, int width, int room);
    /// Sets them at the first density, from `roomiest` on, that fits; or else at the last.
    void setToFit(Density roomiest, int width, int room);

    bool isEmpty() const { return m_results.empty(); }
    QSize sizeHint() const override { return {0, m_height}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Block {
        const scene::Result* result = nullptr; ///< Null for the line that says what is omitted.
        int top = 0;
        int chipTop = 0;
        std::vector<std::unique_ptr<QTextLayout>> paragraphs{};
    };

    int layOut(Density density, int width, int room);
    int placePicture(const scene::Result& result, qsizetype index, QPoint topRight);

    std::vector<scene::Result> m_results;
    QString m_omitted;
    std::vector<Block> m_blocks;
    QList<PictureView*> m_pictures;
    std::optional<std::pair<Density, int>> m_setting; ///< The density and width at which all is laid out.
    int m_height = 0;
};

} // namespace clockmaker
