#pragma once

namespace triptych {

/// Names the application, which is how its settings are found. Every command needs this.
void nameApplication();
/// Gives windows their icon and theme. Call once QApplication exists.
void setUpApplication();

} // namespace triptych
