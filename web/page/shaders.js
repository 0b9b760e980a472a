/**
 * FemtoVG builds 16 programs before it draws, and waits for each. The game uses a few. So this
 * tells it that all went well, and builds each program when it is first used.
 * @param {WebGL2RenderingContext} gl
 * @param {(error: Error) => void} onFailure
 */
export function linkShadersLate(gl, onFailure) {
  const real = WebGL2RenderingContext.prototype;
  /** @type {Set<WebGLProgram | null>} */
  const unbuilt = new Set();
  gl.compileShader = gl.detachShader = gl.deleteShader = () => {};
  gl.getShaderParameter = gl.getProgramParameter = () => true;
  gl.linkProgram = (program) => unbuilt.add(program);

  gl.useProgram = (program) => {
    if (program && unbuilt.delete(program)) {
      for (const shader of gl.getAttachedShaders(program) ?? []) real.compileShader.call(gl, shader);
      real.linkProgram.call(gl, program);
      const isBuilt = real.getProgramParameter.call(gl, program, gl.LINK_STATUS) || gl.isContextLost();
      if (!isBuilt) onFailure(new Error(gl.getProgramInfoLog(program) ?? "a shader has failed"));
    }
    real.useProgram.call(gl, program);
  };

  // A program that is not built has no locations yet, so each is a function that finds one.
  gl.getUniformLocation = (program, name) => {
    /** @type {WebGLUniformLocation | null | undefined} */
    let found;
    return () => {
      if (found === undefined) found = real.getUniformLocation.call(gl, program, name);
      return found;
    };
  };
  for (const name of /** @type {const} */ (["uniform1i", "uniform2fv", "uniform4fv"])) {
    gl[name] = (/** @type {WebGLUniformLocation | null} */ find, /** @type {unknown[]} */ ...values) =>
      Reflect.apply(real[name], gl, [typeof find === "function" ? find() : null, ...values]);
  }
}
