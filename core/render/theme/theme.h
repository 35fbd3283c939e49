#pragma once

#include <QColor>
#include <QFont>
#include <QList>

namespace clockmaker {

enum class StepKind;

/// A foreground colour and its pale background.
struct Swatch {
    QColor ink;
    QColor tint;

    bool operator==(const Swatch&) const = default;
};

/// What a colour says.
enum class Tone {
    Plain,
    Secondary,
    Accent,
    Trouble,
    Caution,
    Good,
    // Each of these has the colours of the kind of step that deals in it.
    Prose,
    Condition,
    Dice,
    Question,
    Cards,
    Record,
    Call,
    FirstKind, ///< From here on there is one for each kind of step; see toneOf().
};

Tone toneOf(StepKind kind);

/// What a text is for, which decides its size in pixels and its weight.
enum class TextRole {
    Body,        ///< 13
    Strong,      ///< 13 semibold
    Control,     ///< 13 medium, on buttons
    Secondary,   ///< 12
    Caption,     ///< 12 medium, above a field
    Badge,       ///< 12 semibold, in chips
    Small,       ///< 11 medium
    Section,     ///< 11 semibold capitals
    PanelTitle,  ///< 15 semibold
    Row,         ///< 16
    RowStrong,   ///< 16 semibold
    Instruction, ///< 20
    Heading,     ///< 22 semibold
    Title,       ///< 30 semibold
};

/// Every colour, font size and spacing. A plain value, so that printing can use its own.
struct Theme {
    static Theme light();
    static Theme dark();

    bool isDark = false;
    double scale = 1; ///< Scales the fonts and the controls around them.

    QColor canvas;
    QColor panel;
    QColor card;
    QColor header; ///< A table's header.
    QColor rail;
    QColor railActive;
    QColor railText;
    QColor railMark;
    QColor hairline;
    QColor edge; ///< A control's border.
    QColor arrow;
    QColor chip;
    QColor text;
    QColor secondaryText;
    QColor disabledText;
    QColor onAccent; ///< Text on a Swatch::ink background.
    QColor hover;    ///< Translucent, to lay over anything.
    Swatch accent;
    Swatch trouble;
    Swatch caution;
    Swatch good;
    QList<Swatch> kinds; ///< By StepKind.

    static constexpr int gutter = 16; ///< Also the padding of a card.
    static constexpr int gap = 8;
    static constexpr int smallGap = 4;
    static constexpr int cardRadius = 8;
    static constexpr int controlRadius = 6;
    static constexpr int chipRadius = 4;
    /// Sizes in a step's box, in canvas units, which follow the zoom instead of `scale`.
    static constexpr int stepHeaderHeight = 30;
    static constexpr int stepRowHeight = 22;

    Swatch swatch(Tone tone) const;
    Swatch swatch(StepKind kind) const { return kinds.at(static_cast<qsizetype>(kind)); }
    /// Sized in pixels.
    QFont font(TextRole role = TextRole::Body) const;
    /// Scales a length that holds text along with the fonts.
    int scaled(int pixels) const { return qRound(pixels * scale); }
    int controlHeight() const { return scaled(30); }
    int rowHeight() const { return scaled(28); }
    int iconSize() const { return scaled(16); }

    bool operator==(const Theme&) const = default;
};

} // namespace clockmaker
