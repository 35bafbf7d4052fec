// The SDL window: a sharply scaled picture, and canvases placed around it.
#pragma once

#include <SDL.h>

#include <memory>
#include <optional>

#include "frontend/overlay/canvas.h"
#include "frontend/play/layout.h"

namespace qixlab {

// SDL's video and controllers, for as long as this lives. Throws if there is no display.
class SdlLibrary {
 public:
  SdlLibrary();
  SdlLibrary(const SdlLibrary&) = delete;
  SdlLibrary& operator=(const SdlLibrary&) = delete;
  ~SdlLibrary() { SDL_Quit(); }
};

// A canvas that follows the size of its place in the window.
class Pane {
 public:
  Canvas& canvasFor(const PixelRect& place, double scale);

 private:
  friend class Window;

  std::optional<Canvas> canvas_;
  std::shared_ptr<SDL_Texture> texture_;
  PixelRect place_;
};

// Panes must go before their window does.
class Window {
 public:
  explicit Window(const PlaySettings& settings);

  void apply(const PlaySettings& settings);
  void setTitle(const std::string& title);
  WindowLayout layout(const PlaySettings& settings) const;

  void clear();
  void draw(const Picture& picture, const PixelRect& place, bool scanLines);
  void draw(Pane& pane);
  void present();

 private:
  using Texture = std::shared_ptr<SDL_Texture>;

  // Remakes `texture` unless it has that size already. True if it did.
  bool ensure(Texture& texture, int width, int height, SDL_TextureAccess access);
  void drawScanLines(const SDL_Rect& place);

  std::shared_ptr<SDL_Window> window_;
  std::shared_ptr<SDL_Renderer> renderer_;
  Texture picture_;
  Texture enlarged_;
  Texture scanLines_;
  std::string title_;
  bool fullScreen_ = false;
  bool vsync_ = false;
};

}  // namespace qixlab
