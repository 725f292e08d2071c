#pragma once

namespace triptych {

/// Names the application, and gives it its icon, theme and translations. Call once QApplication exists.
void setUpApplication();

} // namespace triptych
