#pragma once

#include "core/scene/scene.h"

/// For functions that call tr(). lupdate would take the namespace of a qualified return type for their class.
namespace clockmaker::game {

using SceneCard = scene::Card;
using SceneDiceCall = scene::DiceCall;
using SceneOffer = scene::Offer;
using ScenePieceValue = scene::PieceValue;
using ScenePieces = scene::Pieces;
using ScenePrompt = scene::Prompt;
using SceneResult = scene::Result;
using SceneRoster = scene::Roster;
using SceneText = std::string;
using SceneTrack = scene::Track;
using SceneTrail = scene::Trail;
using SceneTurn = scene::Turn;

} // namespace clockmaker::game
