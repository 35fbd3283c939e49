#pragma once

#include "core/base/result.h"
#include "core/scene/form.h"
#include "core/scene/scene.h"

namespace clockmaker {

/// All that a scene offers, each under something that can be typed on a line. The window has keys and buttons
/// of their own for events and actions, which here share the line with the prompt's answers.
class TerminalMenu {
public:
    explicit TerminalMenu(const scene::Scene& shown);

    /// The scene's, without what a terminal cannot do. It has a main offer only if an empty line takes it.
    const scene::Prompt& prompt() const { return m_prompt; }
    /// The design's actions, as "a1" and so on. They are taken at any prompt that does not ask for words.
    const std::vector<scene::Offer>& actions() const { return m_actions; }
    /// What to list while nothing is asked: the prompt's offers, the events to report, and the actions.
    std::vector<scene::Offer> waysOn() const;

    /// The offer that a line stands for, or why there is none. Dice and typed answers have no label.
    Result<scene::Offer> read(const QString& line) const;

private:
    void addReports(const scene::Progress& progress);

    scene::Prompt m_prompt;
    std::vector<scene::Offer> m_actions;
    std::vector<scene::Offer> m_others;
    std::vector<scene::Offer> m_unlisted; ///< Second keys for some of the same moves.
};

/// The value for a field of a form: the one that it holds for an empty line, or else a choice by its key or
/// its label, or the line itself if it has no choices.
Result<std::string> readField(const scene::Form::Field& field, const QString& line);

} // namespace clockmaker
