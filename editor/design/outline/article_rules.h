#pragma once

#include "editor/design/outline/article_line.h"

namespace clockmaker {

class Document;

/// The fields for the waits and effects that a line of the flow on show reads out. They are picked and not
/// typed, and edit the document at once. Null for a heading.
QWidget* newRuleFields(Document& document, const ArticleLine& line);

} // namespace clockmaker
