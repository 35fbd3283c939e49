#pragma once

#include "core/render/theme/theme.h"
#include "core/scene/card.h"

#include <QWidget>

namespace clockmaker {

class Label;
class PictureView;
class RollRows;

/// What a card asks: of whom, its heading and text, its dice and their table, and the options.
class RequestView : public QWidget {
    Q_OBJECT

public:
    /// It takes `options` into its layout.
    explicit RequestView(QWidget* options, QWidget* parent = nullptr);

    void present(const scene::Card& card);
    void setType(TextRole heading, TextRole text);
    /// The height that it needs as it is now, without waiting for its layouts to learn of a change.
    int measure(int width);
    /// Its words, for a screen reader.
    QString spoken() const;

private:
    Label* m_subject;
    Label* m_glance;
    Label* m_place;
    Label* m_heading;
    Label* m_text;
    Label* m_question;
    PictureView* m_picture;
    RollRows* m_rows;
};

} // namespace clockmaker
