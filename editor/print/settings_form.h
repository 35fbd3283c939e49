#pragma once

class QWidget;

namespace clockmaker {
class Document;
}

namespace clockmaker::print {

/// The fields that edit a design's print settings.
QWidget* settingsForm(Document& document);

} // namespace clockmaker::print
