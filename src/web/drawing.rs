//! Drawing on a canvas.

use super::scene::PageScene;
use crate::render;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

/// A device that nothing has been made on yet. A panic in an `async fn` would leave its promise pending for ever,
/// so all that can be is left to the constructor of [`Gpu`], where it reaches the page as an exception.
#[wasm_bindgen]
pub struct Grant(wgpu::Instance, wgpu::Adapter, wgpu::Device, wgpu::Queue);

/// A device. On WebGPU it serves every canvas; on WebGL2, only the one that it was created for.
#[wasm_bindgen]
pub struct Gpu {
    instance: wgpu::Instance,
    shared: Rc<render::Renderer>,
}

#[wasm_bindgen]
impl Gpu {
    pub async fn request(canvas: HtmlCanvasElement) -> Result<Grant, JsError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        // A WebGL2 adapter is the canvas's own context.
        let surface = cfg!(feature = "webgl").then(|| surface_of(&instance, canvas)).transpose()?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: surface.as_ref(), ..Default::default() };
        let adapter =
            instance.request_adapter(&options).await.map_err(|_| JsError::new("there is no graphics adapter"))?;
        let request = adapter.request_device(&render::Gpu::descriptor(&adapter)).await;
        let (device, queue) = request.map_err(|_| JsError::new("the graphics device was refused"))?;
        Ok(Grant(instance, adapter, device, queue))
    }

    #[wasm_bindgen(constructor)]
    pub fn new(grant: Grant) -> Gpu {
        let Grant(instance, adapter, device, queue) = grant;
        Self { instance, shared: Rc::new(render::Renderer::new(adapter, device, queue, warn)) }
    }

    /// The browser's own device, on WebGPU.
    #[wasm_bindgen(unchecked_return_type = "GPUDevice | undefined")]
    pub fn device(&self) -> JsValue {
        #[cfg(feature = "webgpu")]
        return self.shared.gpu.device.as_webgpu().map_or(JsValue::UNDEFINED, |device| device.into());
        #[cfg(not(feature = "webgpu"))]
        JsValue::UNDEFINED
    }

    /// wgpu does not pass on the maker's name from WebGPU.
    #[wasm_bindgen(js_name = setVendor)]
    pub fn set_vendor(&self, name: &str) {
        self.shared.gpu.set_vendor(name);
    }

    pub fn submit(&self) {
        self.shared.gpu.submit();
    }

    #[wasm_bindgen(js_name = isLost)]
    pub fn is_lost(&self) -> bool {
        self.shared.gpu.is_lost()
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.shared.gpu.destroy();
    }
}

#[wasm_bindgen]
pub struct Painter(render::Painter);

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(gpu: &Gpu, canvas: HtmlCanvasElement) -> Result<Painter, JsError> {
        let painter = render::Painter::new(gpu.shared.clone(), surface_of(&gpu.instance, canvas)?);
        painter.map(Self).ok_or_else(|| JsError::new("the device cannot draw on this canvas"))
    }

    #[wasm_bindgen(js_name = announceFor)]
    pub fn announce_for(&self, scene: &mut PageScene) {
        self.0.announce_for(&scene.frame(self.0.gpu().size_limit()));
    }

    pub fn prepare(&mut self, scene: &mut PageScene) {
        self.0.prepare(&scene.frame(self.0.gpu().size_limit()));
    }

    #[wasm_bindgen(js_name = announceLater)]
    pub fn announce_later(&self, has_mist_control: bool, has_editor: bool) {
        self.0.announce_later(has_mist_control, has_editor);
    }

    /// False on WebGL2, and on a device with no clock of its own.
    #[wasm_bindgen(js_name = timeNextFrame)]
    pub fn time_next_frame(&mut self) -> bool {
        cfg!(feature = "webgpu") && self.0.time_next_frame()
    }

    /// Undefined until the GPU has answered, and NaN if that frame could not be timed.
    #[wasm_bindgen(js_name = takeTimeMs)]
    pub fn take_time_ms(&mut self) -> Option<f64> {
        self.0.take_time_ms()
    }

    /// Draws a frame, and sizes the canvas. True while the picture has not settled.
    /// A frame that `may_wait` reaches the GPU with the next call of `Gpu.submit`, which must come in this task.
    pub fn draw(&mut self, scene: &mut PageScene, may_wait: bool) -> bool {
        if self.0.gpu().is_lost() {
            return true;
        }
        let outcome = self.0.draw(&scene.frame(self.0.gpu().size_limit()), may_wait);
        scene.tally = outcome.tally;
        !outcome.is_settled
    }
}

fn surface_of(instance: &wgpu::Instance, canvas: HtmlCanvasElement) -> Result<wgpu::Surface<'static>, JsError> {
    instance
        .create_surface(wgpu::SurfaceTarget::Canvas(canvas))
        .map_err(|_| JsError::new("the canvas gives no context"))
}
