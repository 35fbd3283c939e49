#pragma once

#include <QColor>
#include <QFont>
#include <QList>

namespace clockmaker {

enum class StepKind;

/// An ink, and the pale ground that goes with it.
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

/// What a text is for, which settles its size in pixels and its weight.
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

/// Every colour, type size and spacing. A plain value, so a painter can be handed one for paper.
struct Theme {
    static Theme light();
    static Theme dark();

    bool isDark = false;
    double scale = 1; ///< Of type and of the controls around it.

    QColor canvas;
    QColor panel;
    QColor card;
    QColor header; ///< Of a table.
    QColor rail;
    QColor railActive;
    QColor railText;
    QColor railMark;
    QColor hairline;
    QColor edge; ///< Of a control.
    QColor arrow;
    QColor chip;
    QColor text;
    QColor secondaryText;
    QColor disabledText;
    QColor onAccent; ///< Text on any ink.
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
    /// Of a step's box, in the canvas's units, which zoom instead of scaling.
    static constexpr int stepHeaderHeight = 30;
    static constexpr int stepRowHeight = 22;

    Swatch swatch(Tone tone) const;
    Swatch swatch(StepKind kind) const { return kinds.at(static_cast<qsizetype>(kind)); }
    /// Sized in pixels.
    QFont font(TextRole role = TextRole::Body) const;
    /// A length that holds text, grown with the type.
    int scaled(int pixels) const { return qRound(pixels * scale); }
    int controlHeight() const { return scaled(30); }
    int rowHeight() const { return scaled(28); }
    int iconSize() const { return scaled(16); }

    bool operator==(const Theme&) const = default;
};

} // namespace clockmaker
