#pragma once

#include "core/scene/form.h"
#include "core/scene/keypad.h"

#include <QWidget>

namespace clockmaker {

class InlineMessage;
class OfferList;

/// The choices of a field as numbered buttons. A number takes one, and Enter takes the one that is lit.
class NumberedChoice : public QWidget {
    Q_OBJECT

public:
    /// A longer list belongs in a combo box.
    static constexpr std::size_t mostChoices = 40;

    explicit NumberedChoice(QWidget* parent = nullptr);

    void present(scene::Form::Field field);
    /// The value of the choice that is lit.
    QString value() const;

signals:
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void light(std::ptrdiff_t index);

    scene::Form::Field m_field;
    scene::Keypad m_keypad;
    OfferList* m_offers;
    InlineMessage* m_reply;
    std::ptrdiff_t m_lit = 0;
};

} // namespace clockmaker
